// Commitments about people.
import { activity, PPM } from '#protocol';
import type { FactNamed } from '#records';
import { ofPpm, sum } from '../../kernel/arithmetic.js';
import type { Decisions, Turn } from '../../kernel/mechanism.js';
import { named, refuseOutside, refuseUnless } from '../../kernel/refusal.js';
import { inForce } from '../../kernel/standing-order.js';
import { raiseBill } from '../books/bills.js';
import { driverPpm } from '../market.js';
import { severanceCents } from './employment.js';
import type { Person, Post } from './state.js';

export const MAX_VACANCIES = 50;
const MAX_PEOPLE = 2000;

type Role = Turn['spec']['staff']['roles'][number];

/** The lowest unused numbers, so that a cancelled vacancy reopens with the same luck. */
export function freeIds(turn: Turn, prefix: string, count: number): string[] {
  const { people, vacancies, formerIds } = turn.state.staff;
  const taken = new Set([...formerIds, ...[...people, ...vacancies].map(({ id }) => id)]);
  const ids: string[] = [];
  for (let number = 1; ids.length < count; number += 1) {
    if (!taken.has(`${prefix}-${number}`)) ids.push(`${prefix}-${number}`);
  }
  return ids;
}

/** In order of joining. */
export function staying(turn: Turn, role: string, contractor = false): Person[] {
  return turn.state.staff.people.filter(
    (person) => person.role === role && person.contractor === contractor && person.lastDay === null,
  );
}

export function giveNotice(
  turn: Turn,
  person: Person,
  reason: FactNamed<'notice-given'>['reason'],
  cause?: string,
): void {
  const { layoffNoticeDays, resignationNoticeDays, contractors } = turn.spec.staff;
  const noticeDays = {
    'laid-off': layoffNoticeDays,
    resigned: resignationNoticeDays,
    released: contractors.noticeDays,
  }[reason];
  const lastDay = turn.state.day + noticeDays;
  turn.emit({ type: 'notice-given', subject: person.id, cause, reason, lastDay });
}

function daysToFill(turn: Turn, role: Role, id: string): number {
  const { fillSpreadPpm: spread } = turn.spec.staff;
  const luckPpm = turn.draws.between('staff.fill', id, 0, PPM - spread, PPM + spread);
  return Math.max(1, ofPpm(role.fillDays, ofPpm(luckPpm, driverPpm(turn, 'hiring-time', role.id))));
}

function openVacancies(turn: Turn, role: Role, count: number, contractor: boolean): void {
  const { people, vacancies } = turn.state.staff;
  const room = Math.min(MAX_VACANCIES, MAX_PEOPLE - people.length) - vacancies.length;
  refuseUnless(count <= room, 'count', `Only ${Math.max(0, room)} more vacancies can be open.`);
  for (const id of freeIds(turn, contractor ? `${role.id}-contractor` : role.id, count)) {
    const waitDays = contractor ? turn.spec.staff.contractors.leadDays : daysToFill(turn, role, id);
    const post = { role: role.id, department: role.department, contractor };
    turn.emit({
      type: 'vacancy-opened',
      subject: id,
      ...post,
      fillsDay: turn.state.day + waitDays,
    });
  }
}

function vacanciesOf(turn: Turn, role: string, contractor: boolean): Post[] {
  return turn.state.staff.vacancies.filter(
    (vacancy) => vacancy.role === role && vacancy.contractor === contractor,
  );
}

function newest<Item>(items: readonly Item[], count: number, what: string): Item[] {
  refuseUnless(count <= items.length, 'count', `There are only ${items.length} ${what}.`);
  return items.slice(items.length - count).reverse();
}

export const decide: Decisions<'staff'> = {
  hire(turn, { role, count }) {
    openVacancies(turn, named(turn.spec.staff.roles, role, 'role'), count, false);
  },

  'cancel-hiring'(turn, { role, count }) {
    named(turn.spec.staff.roles, role, 'role');
    for (const { id } of newest(vacanciesOf(turn, role, false), count, `${role} vacancies`)) {
      turn.emit({ type: 'vacancy-cancelled', subject: id });
    }
  },

  'lay-off'(turn, { role, count }) {
    const { roles, layoffNoticeDays } = turn.spec.staff;
    named(roles, role, 'role');
    for (const person of newest(staying(turn, role), count, `in this role who are not leaving`)) {
      giveNotice(turn, person, 'laid-off');
      const amountCents = severanceCents(turn, person);
      raiseBill(turn, {
        kind: 'severance',
        about: person.id,
        amountCents,
        dueInDays: layoffNoticeDays,
      });
    }
  },

  'set-pay'(turn, { department, payPpm }) {
    const { day, staff } = turn.state;
    const { minPpm, maxPpm, cutNoticeDays } = turn.spec.staff.pay;
    const order = named(staff.departments, department, 'department').payPpm;
    refuseOutside(payPpm, 'payPpm', minPpm, maxPpm);
    const fromDay = day + 1 + (payPpm < inForce(order, day) ? cutNoticeDays : 0);
    turn.emit({ type: 'pay-set', subject: department, payPpm, fromDay });
  },

  'set-contractors'(turn, { role, count }) {
    const terms = named(turn.spec.staff.roles, role, 'role');
    const [engaged, coming] = [staying(turn, role, true), vacanciesOf(turn, role, true)];
    const extra = count - engaged.length - coming.length;
    if (extra > 0) openVacancies(turn, terms, extra, true);
    for (const { id } of coming.slice(Math.max(0, count - engaged.length)).reverse()) {
      turn.emit({ type: 'vacancy-cancelled', subject: id });
    }
    for (const person of engaged.slice(count).reverse()) giveNotice(turn, person, 'released');
  },

  allocate(turn, { department, sharesPpm }) {
    named(turn.state.staff.departments, department, 'department');
    const total = sum(activity.options, (name) => sharesPpm[name] ?? 0);
    refuseUnless(total === PPM, 'sharesPpm', `The shares add up to ${total}; make it ${PPM}.`);
    turn.emit({ type: 'time-shared', subject: department, sharesPpm });
  },

  reassign(turn, { role, count, department }) {
    named(turn.spec.staff.roles, role, 'role');
    named(turn.state.staff.departments, department, 'department');
    const elsewhere = staying(turn, role).filter((person) => person.department !== department);
    for (const { id } of newest(elsewhere, count, `in this role outside ${department}`)) {
      turn.emit({ type: 'person-reassigned', subject: id, department });
    }
  },
};
