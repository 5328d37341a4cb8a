// Who is paid, and from and until when: the facts that staff commitments and the calendar call for.
import { PPM, type CommitmentOf } from '#protocol';
import type { FactNamed } from '#records';
import { Between } from '../expected.js';
import type { Person } from '../registers/people.js';
import { roundProduct, timesPpm } from '../rounding.js';
import { named, type Audit } from './audit.js';
import { expectBill } from './bills.js';

type Post = { role: string; count: number };

export function expectStaffFacts(audit: Audit, commitment: CommitmentOf<'staff'>): void {
  const { spec, registers, expected } = audit;
  const { day, people, orders } = registers;
  switch (commitment.type) {
    case 'hire':
      expectVacancies(audit, commitment, false, new Between(day + 1, Infinity));
      break;
    case 'cancel-hiring':
      for (const { subject } of people.vacant(commitment.role, false).slice(0, commitment.count)) {
        expected.add({ type: 'vacancy-cancelled', subject });
      }
      break;
    case 'lay-off':
      for (const person of people.staying(commitment.role, false).slice(0, commitment.count)) {
        const lastDay = day + spec.staff.layoffNoticeDays;
        expected.add({ type: 'notice-given', subject: person.id, reason: 'laid-off', lastDay });
        expectBill(audit, 'severance', severanceCents(audit, person), lastDay);
      }
      break;
    case 'set-contractors':
      expectContractors(audit, commitment);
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
    }
  }
}

function expectVacancies(
  { spec, expected }: Audit,
  { role, count }: Post,
  contractor: boolean,
  fillsDay: number | Between,
): void {
  const department = named(spec.staff.roles, role)?.department;
  for (let index = 0; index < count; index++) {
    expected.add({ type: 'vacancy-opened', role, department, contractor, fillsDay });
  }
}

function expectContractors(audit: Audit, { role, count }: Post): void {
  const { day, people } = audit.registers;
  const { leadDays, noticeDays } = audit.spec.staff.contractors;
  const vacant = people.vacant(role, true);
  const staying = people.staying(role, true);
  const surplus = vacant.length + staying.length - count;
  if (surplus <= 0) {
    expectVacancies(audit, { role, count: -surplus }, true, day + leadDays);
    return;
  }
  for (const { subject } of vacant.slice(0, surplus)) {
    audit.expected.add({ type: 'vacancy-cancelled', subject });
  }
  const lastDay = day + noticeDays;
  for (const { id: subject } of staying.slice(0, Math.max(0, surplus - vacant.length))) {
    audit.expected.add({ type: 'notice-given', subject, reason: 'released', lastDay });
  }
}

function severanceCents({ spec, registers }: Audit, person: Person): number {
  const { baseWeeks, weeksPerYear, capWeeks } = spec.staff.severance;
  const furtherYears = Math.max(0, Math.floor((registers.day - person.startDay) / 365) - 1);
  const weeks = Math.min(capWeeks, baseWeeks + weeksPerYear * furtherYears);
  const payPpm = Math.max(PPM, registers.orders.payPpm(person.department));
  return roundProduct(person.salaryCents, payPpm, weeks, 52 * PPM);
}

export function expectComingsAndGoings(audit: Audit, day: number): void {
  const { spec, registers, expected } = audit;
  const { departures, fills, vacancies } = registers.people;
  for (const { id } of departures.on(day)) expected.add({ type: 'person-left', subject: id });
  for (const vacancy of fills.on(day)) {
    const { subject, role, department, contractor } = vacancy;
    const terms = named(spec.staff.roles, role);
    if (!terms || vacancies.get(subject) !== vacancy) continue;
    const premiumPpm = contractor ? spec.staff.contractors.premiumPpm : 0;
    const salaryCents = timesPpm(terms.salaryCents, PPM + premiumPpm);
    const post = { subject, role, department, contractor };
    expected.add({ type: 'person-joined', ...post, salaryCents, startDay: day });
    if (contractor) continue;
    expectBill(audit, 'recruiting', terms.recruitingCents, day + spec.books.vendorNetDays);
  }
}

/** Who resigns is drawn, so only the terms are checked. */
export function checkResignation(audit: Audit, fact: FactNamed<'notice-given'>): void {
  const { spec, registers, problems } = audit;
  const person = registers.people.present.get(fact.subject);
  if (!person || person.contractor || person.lastDay !== undefined) {
    problems.with(fact, 'an employee who is not yet leaving', 'none');
  }
  problems.equal(fact, 'reason', 'resigned', fact.reason);
  problems.equal(fact, 'lastDay', fact.day + spec.staff.resignationNoticeDays, fact.lastDay);
}
