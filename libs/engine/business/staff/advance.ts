// A day among the staff: departures, arrivals, resignations and the sharing out of time.
import { PPM } from '#protocol';
import { allocate } from '../../kernel/capacity.js';
import { byId } from '../../kernel/lookup.js';
import type { Turn } from '../../kernel/mechanism.js';
import { inForce } from '../../kernel/standing-order.js';
import { raiseBill } from '../books/bills.js';
import { driven } from '../market.js';
import { giveNotice } from './decide.js';
import { contractorRateCents, timeSupplies } from './employment.js';
import type { Department, Post } from './state.js';

export function join(turn: Turn, { id, role, department, contractor }: Post, startDay: number) {
  const marketCents = byId(turn.spec.staff.roles, role).salaryCents;
  const salaryCents = contractor ? contractorRateCents(turn.spec, marketCents) : marketCents;
  const post = { role, department, contractor };
  turn.emit({ type: 'person-joined', subject: id, ...post, salaryCents, startDay });
}

function fillVacancies(turn: Turn): void {
  const { spec, state } = turn;
  for (const vacancy of state.staff.vacancies.filter(({ fillsDay }) => fillsDay === state.day)) {
    join(turn, vacancy, state.day);
    if (vacancy.contractor) continue;
    raiseBill(turn, {
      kind: 'recruiting',
      about: vacancy.id,
      cause: vacancy.id,
      amountCents: byId(spec.staff.roles, vacancy.role).recruitingCents,
      dueInDays: spec.books.vendorNetDays,
    });
  }
}

function weeklyResignationChance(turn: Turn, { id, lastWeek, payPpm }: Department): number {
  const { monthlyPpm, layoffPpm, payGapPpm, overloadPpm } = turn.spec.staff.attrition;
  const { unrestPpm } = turn.state.staff;
  const { neededMinutes, metMinutes } = lastWeek;
  const overload = neededMinutes > metMinutes ? 1 - metMinutes / neededMinutes : 0;
  const basePpm = monthlyPpm * driven(turn, 'attrition', id);
  const strainPpm =
    (layoffPpm * unrestPpm) / PPM +
    payGapPpm * (1 - inForce(payPpm, turn.state.day) / PPM) +
    overloadPpm * overload;
  // Nobody can rehire in the run-off, so only the resignations that management caused go on.
  const inPlay = turn.state.day <= turn.spec.horizonDays;
  const monthlyChancePpm = inPlay ? Math.max(basePpm / 3, basePpm + strainPpm) : strainPpm;
  return (monthlyChancePpm / PPM) * (7 / 30);
}

function reviewWeek(turn: Turn): void {
  turn.emit({ type: 'workload-reviewed', subject: 'staff' });
  const { departments, people } = turn.state.staff;
  const chances = new Map(
    departments.map((each) => [each.id, weeklyResignationChance(turn, each)]),
  );
  for (const person of people) {
    if (person.contractor || person.lastDay !== null) continue;
    const chance = chances.get(person.department) ?? 0;
    if (chance <= 0) continue;
    const luck = turn.draws.uniform('staff.resignation', person.id, turn.state.day);
    if (luck < chance) giveNotice(turn, person, 'resigned');
  }
}

function allocateTime(turn: Turn): void {
  const { spec } = turn;
  const supplies = timeSupplies(turn);
  const projectMinutes = spec.projects.companyMaxPeople * spec.staff.minutesPerDay;
  turn.emit({
    type: 'time-allocated',
    subject: 'staff',
    capacity: supplies.map(({ department, minutes }) => ({ department, minutes })),
    grants: allocate(supplies, turn.timeRequests(), projectMinutes),
  });
}

export function runPeople(turn: Turn): void {
  const { day, staff } = turn.state;
  for (const { id } of staff.people.filter(({ lastDay }) => lastDay !== null && lastDay < day)) {
    turn.emit({ type: 'person-left', subject: id });
  }
  fillVacancies(turn);
  if (turn.calendar.isMonday(day)) reviewWeek(turn);
  if (turn.calendar.isWeekday(day)) allocateTime(turn);
}
