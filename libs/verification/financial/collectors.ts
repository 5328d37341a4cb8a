// What a collector charges, and when it pays out.
import type { FactNamed, Spec } from '#records';
import type { Calendar } from '../calendar.js';
import type { Batch } from '../registers/batches.js';
import { timesPpm } from '../rounding.js';
import type { Audit } from './audit.js';

export type Collector = Spec['billing']['collectors'][number];

const LATER_FEE_DAYS = 365;

export function feeCentsOf(
  collector: Collector,
  batch: Pick<Batch, 'startDay'>,
  day: number,
  collectedCents: number,
  payers: number,
): number {
  const later = collector.kind === 'store' && day - batch.startDay >= LATER_FEE_DAYS;
  const shareCents = timesPpm(collectedCents, later ? collector.laterFeePpm : collector.feePpm);
  return Math.min(collectedCents, shareCents + collector.fixedFeeCents * payers);
}

export function payoutDayOf(collector: Collector, calendar: Calendar, day: number): number {
  if (collector.kind === 'store') return calendar.monthEnd(day) + collector.payoutDaysAfterMonth;
  return calendar.addBankingDays(day, collector.payoutBankingDays);
}

function paysOutToday({ calendar, registers }: Audit): boolean {
  return calendar.isBankingDay(registers.day) && registers.day >= registers.payouts.heldUntilDay;
}

export function checkPayout(audit: Audit, fact: FactNamed<'payout-received'>): void {
  const dueCents = audit.registers.payouts.byCollector.get(fact.subject)?.dueCents ?? 0;
  if (dueCents <= 0 || !paysOutToday(audit)) audit.problems.with(fact, 'no payout', 'one');
  else audit.transfers.expect(fact, 'cash', 'in-transit', dueCents);
}

export function checkNoPayoutIsLeft(audit: Audit): void {
  if (!paysOutToday(audit)) return;
  const { day, payouts } = audit.registers;
  for (const [id, { dueCents }] of payouts.byCollector) {
    if (dueCents > 0)
      audit.problems.add(day, `payout-received "${id}"`, `${dueCents} cents`, 'none');
  }
}
