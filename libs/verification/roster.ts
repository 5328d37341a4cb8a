// Who works, and from and until when: the facts that staff commitments and the calendar call for.
import { PPM, type Commitment } from '#protocol';
import type { FactNamed } from '#records';
import { Between, type Expected } from './expected.js';
import type { Person, Vacancy } from './registers/people.js';
import { timesPpm } from './rounding.js';
import type { Context } from './verifier.js';

export interface Roster extends Context {
  expected: Expected;
}

type Post = { role: string; count: number };

export function roleOf({ staff }: Context['spec'], role: string) {
  return staff.roles.find(({ id }) => id === role);
}

export function expectOpeningRoster({ spec, expected }: Roster): void {
  const { staff } = spec;
  for (const { id: subject, sharesPpm } of staff.opening.departments) {
    expected.add({ type: 'time-shared', subject, sharesPpm });
    expected.add({ type: 'pay-set', subject, payPpm: PPM, fromDay: 0 });
  }
  for (const { role, count, tenureDays } of staff.opening.people) {
    const terms = roleOf(spec, role);
    for (let index = 0; index < count; index++) {
      expected.add({
        type: 'person-joined',
        role,
        department: terms?.department,
        contractor: false,
        salaryCents: terms?.salaryCents,
        startDay: 0 - tenureDays,
      });
    }
  }
}

export function expectRosterFacts(roster: Roster, commitment: Commitment): void {
  const { spec, registers, expected } = roster;
  const { day, people, orders } = registers;
  switch (commitment.type) {
    case 'hire':
      expectVacancies(roster, commitment, false, fillDaysOf(roster, commitment.role));
      break;
    case 'cancel-hiring':
      for (const { subject } of people.vacant(commitment.role, false).slice(0, commitment.count)) {
        expected.add({ type: 'vacancy-cancelled', subject });
      }
      break;
    case 'lay-off':
      for (const person of laidOff(roster, commitment)) {
        const lastDay = day + spec.staff.layoffNoticeDays;
        expected.add({ type: 'notice-given', subject: person.id, reason: 'laid-off', lastDay });
      }
      break;
    case 'set-contractors':
      expectContractors(roster, commitment);
      break;
    case 'set-pay': {
      const { department: subject, payPpm } = commitment;
      const noticeDays = payPpm < orders.payPpm(subject) ? spec.staff.pay.cutNoticeDays : 0;
      expected.add({ type: 'pay-set', subject, payPpm, fromDay: day + 1 + noticeDays });
      break;
    }
    case 'allocate': {
      const { department: subject, sharesPpm } = commitment;
      expected.add({ type: 'time-shared', subject, sharesPpm });
      break;
    }
    case 'reassign': {
      const { role, count, department } = commitment;
      const movable = people.staying(role, false).filter((one) => one.department !== department);
      for (const { id: subject } of movable.slice(0, count)) {
        expected.add({ type: 'person-reassigned', subject, department });
      }
      break;
    }
    default:
  }
}

export function laidOff({ registers }: Context, { role, count }: Post): Person[] {
  return registers.people.staying(role, false).slice(0, count);
}

/** The rule does not say which way a part of a day goes. */
function fillDaysOf({ spec, registers: { shifts, day } }: Context, role: string): Between {
  const driver = shifts.driverPpm('hiring-time', role, day) / PPM;
  const usualDays = (roleOf(spec, role)?.fillDays ?? 0) * driver;
  const spreadDays = (usualDays * spec.staff.fillSpreadPpm) / PPM;
  const fewest = Math.max(1, Math.floor(usualDays - spreadDays));
  return new Between(day + fewest, day + Math.max(1, Math.ceil(usualDays + spreadDays)));
}

function expectVacancies(
  { spec, expected }: Roster,
  { role, count }: Post,
  contractor: boolean,
  fillsDay: number | Between,
): void {
  const department = roleOf(spec, role)?.department;
  for (let index = 0; index < count; index++) {
    expected.add({ type: 'vacancy-opened', role, department, contractor, fillsDay });
  }
}

function expectContractors(roster: Roster, { role, count }: Post): void {
  const { day, people } = roster.registers;
  const { leadDays, noticeDays } = roster.spec.staff.contractors;
  const vacant = people.vacant(role, true);
  const staying = people.staying(role, true);
  const surplus = vacant.length + staying.length - count;
  if (surplus <= 0) {
    expectVacancies(roster, { role, count: -surplus }, true, day + leadDays);
    return;
  }
  for (const { subject } of vacant.slice(0, surplus)) {
    roster.expected.add({ type: 'vacancy-cancelled', subject });
  }
  const lastDay = day + noticeDays;
  for (const { id: subject } of staying.slice(0, Math.max(0, surplus - vacant.length))) {
    roster.expected.add({ type: 'notice-given', subject, reason: 'released', lastDay });
  }
}

export function filling({ registers: { people } }: Context, day: number): readonly Vacancy[] {
  const due = people.fills.on(day);
  return due.length > 0 ? due.filter((one) => people.vacancies.get(one.subject) === one) : due;
}

export function expectComingsAndGoings(roster: Roster, day: number): void {
  const { spec, registers, expected } = roster;
  for (const { id: subject } of registers.people.departures.on(day)) {
    expected.add({ type: 'person-left', subject });
  }
  for (const { subject, role, department, contractor } of filling(roster, day)) {
    const premiumPpm = contractor ? spec.staff.contractors.premiumPpm : 0;
    const salaryCents = timesPpm(roleOf(spec, role)?.salaryCents ?? 0, PPM + premiumPpm);
    const post = { subject, role, department, contractor };
    expected.add({ type: 'person-joined', ...post, salaryCents, startDay: day });
  }
}

/** Who resigns is drawn, so only the terms are checked. */
export function checkResignation(roster: Roster, fact: FactNamed<'notice-given'>): void {
  const { spec, registers, problems } = roster;
  const person = registers.people.present.get(fact.subject);
  if (!person || person.contractor || person.lastDay !== undefined) {
    problems.with(fact, 'an employee who is not yet leaving', 'none');
  }
  problems.equal(fact, 'reason', 'resigned', fact.reason);
  problems.equal(fact, 'lastDay', fact.day + spec.staff.resignationNoticeDays, fact.lastDay);
}
