// What the company is worth after the run-off, from the rebuilt books. Everything owed is deducted
// and customers count by how they behave once no one is steering, so stripping the company or
// pulling cash forward at the end gains nothing.
import { PPM } from '#protocol';
import type { Spec, Valuation } from '#records';
import type { BatchHolding, BatchTerms, Books } from '#verification';

const DAYS_A_MONTH = 365 / 12;

function total<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amountOf(item), 0);
}

/** Newcomers churn faster, so they are kept apart: otherwise winning none would flatter the rest. */
function peerGroup({ segment, plan, startDay }: BatchTerms, horizonDays: number): string {
  return `${segment}/${plan}/${startDay > horizonDays ? 'new' : 'held'}`;
}

/** Monthly churn by peer group. One imagined leaver keeps a small group from looking loyal. */
function measuredChurn(spec: Spec, books: Books, fromDay: number): (batch: BatchTerms) => number {
  const groups = new Map<string, { exposed: number; lost: number }>();
  for (const event of books.turnover) {
    if (event.day < fromDay || event.months !== 1) continue;
    const key = peerGroup(event, spec.horizonDays);
    const { exposed = 0, lost = 0 } = groups.get(key) ?? {};
    groups.set(key, { exposed: exposed + event.exposed, lost: lost + event.lost });
  }
  return (batch) => {
    const { exposed = 0, lost = 0 } = groups.get(peerGroup(batch, spec.horizonDays)) ?? {};
    return Math.min(1, (lost + 1) / (exposed + 1));
  };
}

function measuredFeeRates(books: Books, fromDay: number): Map<string, number> {
  const late = books.collections.filter(({ day }) => day >= fromDay);
  const segments = new Set(late.map(({ segment }) => segment));
  return new Map(
    [...segments].map((segment) => {
      const own = late.filter((collection) => collection.segment === segment);
      const collectedCents = total(own, (collection) => collection.collectedCents);
      return [segment, total(own, ({ feeCents }) => feeCents) / Math.max(1, collectedCents)];
    }),
  );
}

/** How many months of today's contribution a batch is worth. */
function multiple(spec: Spec, batch: BatchHolding, churn: number, lastDay: number): number {
  const discount = spec.assessment.monthlyDiscountPpm / PPM;
  if (batch.months === 1) return 1 / (discount + churn);
  let renewal = 1;
  for (let month = 0; month < 12; month += 1) {
    renewal *= 1 - (churn * spec.customers.churn.annualPpm) / PPM;
  }
  const monthsLeft = (batch.renewsDay - 1 - lastDay) / DAYS_A_MONTH;
  const renewedMonths = (12 * renewal) / (1 + 12 * discount - renewal);
  return (monthsLeft + renewedMonths) / (1 + discount * monthsLeft);
}

function customerBaseCents(spec: Spec, books: Books, lastDay: number, fromDay: number): number {
  const churnOf = measuredChurn(spec, books, fromDay);
  const feeRates = measuredFeeRates(books, fromDay);
  const allSeats = total(books.batches, ({ seats }) => seats);
  const hostingSeatCents = (books.dailyHostingCents * DAYS_A_MONTH) / Math.max(1, allSeats);
  return total(books.batches, (batch) => {
    const contributionCents =
      batch.mrrCents * (1 - (feeRates.get(batch.segment) ?? 0)) -
      batch.seats * hostingSeatCents -
      batch.customers * spec.assessment.supportCustomerMonthlyCents;
    return Math.round(contributionCents * multiple(spec, batch, churnOf(batch), lastDay));
  });
}

export function valuationOf(spec: Spec, books: Books): Valuation {
  const { balances } = books;
  const lastDay = spec.horizonDays + spec.assessment.runOffDays;
  const fromDay = lastDay - spec.assessment.measuredDays + 1;
  const retried = books.recoveries.filter(({ day }) => day >= fromDay);
  const failedCents = total(retried, (recovery) => recovery.failedCents);
  const recovered =
    total(retried, ({ recoveredCents }) => recoveredCents) / Math.max(1, failedCents);
  return {
    cashCents: balances.cash,
    receivablesCents: balances['in-transit'] + Math.round(balances.receivables * recovered),
    owedCents: 0 - balances.payables - balances['accrued-payroll'] - balances['accrued-vendors'],
    prepaidServiceCents: 0 - balances['deferred-revenue'],
    customerBaseCents: customerBaseCents(spec, books, lastDay, fromDay),
  };
}

export function valueCentsOf(parts: Valuation): number {
  const { cashCents, receivablesCents, owedCents, prepaidServiceCents, customerBaseCents } = parts;
  return cashCents + receivablesCents - owedCents - prepaidServiceCents + customerBaseCents;
}
