// What a person costs, what they can do in a day, and what they are owed on leaving.
import { PPM } from '#protocol';
import type { Spec } from '#records';
import { ofPpm, scale } from '../../kernel/arithmetic.js';
import { byId } from '../../kernel/lookup.js';
import type { Reading } from '../../kernel/mechanism.js';
import { inForce } from '../../kernel/standing-order.js';
import type { Person } from './state.js';

export function payPpmOf({ state }: Reading, person: Person): number {
  return inForce(byId(state.staff.departments, person.department).payPpm, state.day);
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

export function dailyMinutes(reading: Reading, person: Person): number {
  const { staff } = reading.spec;
  const role = byId(staff.roles, person.role);
  const elapsed = reading.state.day - person.rampFromDay;
  let effortPpm = PPM;
  if (elapsed < role.rampDays) {
    effortPpm = staff.rampStartPpm + scale(PPM - staff.rampStartPpm, elapsed, role.rampDays);
  }
  if (person.department !== role.department) effortPpm = ofPpm(effortPpm, staff.reassignedPpm);
  if (person.contractor) {
    effortPpm = ofPpm(effortPpm, staff.contractors.productivityPpm);
  } else {
    const gapPpm = PPM - payPpmOf(reading, person);
    if (gapPpm > 0) {
      effortPpm = ofPpm(effortPpm, Math.max(0, PPM - ofPpm(staff.pay.effortLossPpm, gapPpm)));
    }
  }
  return effortPpm === PPM ? staff.minutesPerDay : ofPpm(staff.minutesPerDay, effortPpm);
}

/** A pay cut never lowers severance, so cutting first and laying off after gains nothing. */
export function severanceCents(reading: Reading, person: Person): number {
  const { baseWeeks, weeksPerYear, capWeeks } = reading.spec.staff.severance;
  const years = Math.floor((reading.state.day - person.startDay) / 365);
  const weeks = Math.min(capWeeks, baseWeeks + weeksPerYear * Math.max(0, years - 1));
  return scale(person.salaryCents, Math.max(PPM, payPpmOf(reading, person)) * weeks, 52 * PPM);
}
