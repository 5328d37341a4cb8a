// What a person costs, what they can do in a day, and what they are owed on leaving.
import { PPM } from '#protocol';
import type { Spec } from '#records';
import { ofPpm, scale } from '../../kernel/arithmetic.js';
import type { TimeSupply } from '../../kernel/capacity.js';
import { byId } from '../../kernel/lookup.js';
import type { Reading } from '../../kernel/mechanism.js';
import { inForce } from '../../kernel/standing-order.js';
import type { Person } from './state.js';

export function payPpmOf({ state }: Reading, { department }: { department: string }): number {
  return inForce(byId(state.staff.departments, department).payPpm, state.day);
}

export function contractorRateCents({ staff }: Spec, salaryCents: number): number {
  return ofPpm(salaryCents, PPM + staff.contractors.premiumPpm);
}

export function dailyWageCents({ staff }: Spec, salaryCents: number, payPpm: number): number {
  const loadPpm = PPM + staff.payrollTaxPpm + staff.benefitsPpm;
  // Market pay, by far the commonest, needs no wide product.
  if (payPpm === PPM) return scale(salaryCents, loadPpm, 365 * PPM);
  return scale(salaryCents, payPpm * loadPpm, 365 * PPM * PPM);
}

type Role = Spec['staff']['roles'][number];

function minutesOf(
  { spec: { staff }, state }: Reading,
  person: Person,
  role: Role,
  payPpm: number,
): number {
  const elapsed = state.day - person.rampFromDay;
  let effortPpm = PPM;
  if (elapsed < role.rampDays) {
    effortPpm = staff.rampStartPpm + scale(PPM - staff.rampStartPpm, elapsed, role.rampDays);
  }
  if (person.department !== role.department) effortPpm = ofPpm(effortPpm, staff.reassignedPpm);
  if (person.contractor) {
    effortPpm = ofPpm(effortPpm, staff.contractors.productivityPpm);
  } else {
    const gapPpm = PPM - payPpm;
    if (gapPpm > 0) {
      effortPpm = ofPpm(effortPpm, Math.max(0, PPM - ofPpm(staff.pay.effortLossPpm, gapPpm)));
    }
  }
  return effortPpm === PPM ? staff.minutesPerDay : ofPpm(staff.minutesPerDay, effortPpm);
}

/** What each department's people can give today. Like people are mostly listed together. */
export function timeSupplies(reading: Reading): TimeSupply[] {
  const { spec, state } = reading;
  const pools = state.staff.departments.map(({ id, payPpm }) => ({
    id,
    payPpm: inForce(payPpm, state.day),
    minutes: 0,
  }));
  let pool: (typeof pools)[number] | undefined;
  let role: Role | undefined;
  for (const person of state.staff.people) {
    if (pool?.id !== person.department) pool = byId(pools, person.department);
    if (role?.id !== person.role) role = byId(spec.staff.roles, person.role);
    pool.minutes += minutesOf(reading, person, role, pool.payPpm);
  }
  return state.staff.departments.map(({ id, sharesPpm }) => ({
    department: id,
    minutes: byId(pools, id).minutes,
    sharesPpm,
  }));
}

/** A pay cut never lowers severance, so cutting first and laying off after gains nothing. */
export function severanceCents(reading: Reading, person: Person): number {
  const { baseWeeks, weeksPerYear, capWeeks } = reading.spec.staff.severance;
  const years = Math.floor((reading.state.day - person.startDay) / 365);
  const weeks = Math.min(capWeeks, baseWeeks + weeksPerYear * Math.max(0, years - 1));
  return scale(person.salaryCents, Math.max(PPM, payPpmOf(reading, person)) * weeks, 52 * PPM);
}
