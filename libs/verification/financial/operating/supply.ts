// What usage costs. The units are taken as metered; `revenue` checks those.
import { PPM, type CommitmentOf } from '#protocol';
import type { FactNamed, Operating } from '#records';
import { proportion, roundProduct } from '../../rounding.js';
import { expectRefusal, named, type Audit } from '../audit.js';
import { expectBill } from '../bills.js';

type UsageTerms = Operating['usage'];

const METERING_DATES = [7, 14, 21];
const MICRO_DOLLARS_PER_CENT = 10_000;

export function expectMetering({ calendar, registers, expected }: Audit, day: number): void {
  const monthEnds = calendar.isMonthEnd(day);
  if (!monthEnds && !METERING_DATES.includes(calendar.dayOfMonth(day))) return;
  const { meteredDay, supplier } = registers.supply;
  expected.add({ type: 'usage-metered', days: day - meteredDay, supplier });
  if (monthEnds) expected.add({ type: 'usage-closed' });
}

export function checkMetered(audit: Audit, terms: UsageTerms, fact: FactNamed<'usage-metered'>) {
  const { calendar, registers, problems, transfers } = audit;
  const { day, supplier } = fact;
  let units = 0;
  for (const { served } of fact.lines) units += served;
  const supplierCents = roundProduct(
    units,
    named(terms.suppliers, supplier)?.unitMicroDollars ?? 0,
    registers.shifts.driverPpm('supplier-price', supplier, day),
    MICRO_DOLLARS_PER_CENT * PPM,
  );
  const capacityCents = roundProduct(
    registers.supply.capacityUnits,
    terms.capacityMicroDollars,
    fact.days,
    MICRO_DOLLARS_PER_CENT * calendar.dayOfMonth(calendar.monthEnd(day)),
  );
  problems.equal(fact, 'supplierCents', supplierCents, fact.supplierCents);
  problems.equal(fact, 'capacityCents', capacityCents, fact.capacityCents);
  transfers.expect(fact, 'delivery', 'accrued-vendors', supplierCents);
  transfers.expect(fact, 'delivery', 'accrued-vendors', capacityCents);
  if (calendar.isMonthEnd(day)) expectSpendSettled(audit, fact);
}

function expectSpendSettled({ registers, expected }: Audit, last: FactNamed<'usage-metered'>) {
  const { supplierCents, commitments } = registers.supply;
  const uncovered = new Map(supplierCents);
  uncovered.set(last.supplier, (uncovered.get(last.supplier) ?? 0) + last.supplierCents);
  for (const [subject, { terms }] of commitments) {
    if (terms.fromDay > last.day) continue;
    const { supplier, monthlyCents, discountPpm } = terms;
    const leftCents = uncovered.get(supplier) ?? 0;
    const coveredCents = Math.min(leftCents, proportion(monthlyCents, PPM, PPM - discountPpm));
    uncovered.set(supplier, leftCents - coveredCents);
    expected.add({ type: 'spend-settled', subject, monthlyCents, coveredCents });
  }
}

export function expectUsageFacts(
  audit: Audit,
  terms: UsageTerms,
  commitment: CommitmentOf<'usage'>,
): void {
  const { calendar, registers, expected } = audit;
  const { day } = registers;
  switch (commitment.type) {
    case 'set-usage-price': {
      const { mode, tiers, minimumCents } = commitment;
      const fromDay = calendar.monthEnd(day + terms.priceNoticeDays) + 1;
      expected.add({ type: 'usage-price-set', price: { mode, tiers, minimumCents }, fromDay });
      break;
    }
    case 'set-quota': {
      const { group: subject, monthlyUnits } = commitment;
      expected.add({ type: 'quota-set', subject, monthlyUnits });
      break;
    }
    case 'set-capacity':
      expected.add({
        ...commitment,
        type: 'capacity-set',
        fromDay: day + 1 + terms.capacityLeadDays,
      });
      break;
    case 'commit-spend': {
      const { monthlyCents, months } = commitment;
      const offer = terms.commitments.find((one) => one.months === months);
      if (!offer) expectRefusal(audit, commitment, 'no such term is offered');
      const fromDay = calendar.monthEnd(day) + 1;
      expected.add({
        type: 'spend-committed',
        supplier: registers.supply.supplier,
        monthlyCents,
        discountPpm: offer?.discountPpm,
        fromDay,
        lastDay: calendar.addMonths(fromDay, months) - 1,
      });
      break;
    }
    case 'switch-supplier': {
      const supplier = named(terms.suppliers, commitment.supplier);
      if (!supplier) break;
      const fromDay = day + supplier.switchDays;
      expected.add({ type: 'supplier-set', subject: supplier.id, fromDay });
      expectBill(audit, 'one-off', supplier.switchCents, day + 1);
    }
  }
}
