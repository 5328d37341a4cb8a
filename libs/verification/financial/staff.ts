// Who is paid: the roster's facts, and the bills for laying off and recruiting.
import { PPM, type CommitmentOf } from '#protocol';
import type { Person } from '../registers/people.js';
import { expectComingsAndGoings, expectRosterFacts, filling, laidOff, roleOf } from '../roster.js';
import { roundProduct } from '../rounding.js';
import type { Audit } from './audit.js';
import { expectBill } from './bills.js';

export function expectStaffFacts(audit: Audit, commitment: CommitmentOf<'staff'>): void {
  expectRosterFacts(audit, commitment);
  if (commitment.type !== 'lay-off') return;
  const lastDay = audit.registers.day + audit.spec.staff.layoffNoticeDays;
  for (const person of laidOff(audit, commitment)) {
    expectBill(audit, 'severance', severanceCents(audit, person), lastDay);
  }
}

function severanceCents({ spec, registers }: Audit, person: Person): number {
  const { baseWeeks, weeksPerYear, capWeeks } = spec.staff.severance;
  const furtherYears = Math.max(0, Math.floor((registers.day - person.startDay) / 365) - 1);
  const weeks = Math.min(capWeeks, baseWeeks + weeksPerYear * furtherYears);
  const payPpm = Math.max(PPM, registers.orders.payPpm(person.department));
  return roundProduct(person.salaryCents, payPpm, weeks, 52 * PPM);
}

export function expectStaffDay(audit: Audit, day: number): void {
  const { spec } = audit;
  expectComingsAndGoings(audit, day);
  for (const { role, contractor } of filling(audit, day)) {
    const recruitingCents = contractor ? 0 : (roleOf(spec, role)?.recruitingCents ?? 0);
    expectBill(audit, 'recruiting', recruitingCents, day + spec.books.vendorNetDays);
  }
}
