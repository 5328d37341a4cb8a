// The opening facts of the operating sections, from the spec.
import { openingAccountIds, type Operating } from '#records';
import { openingPeriod } from '../../registers/accounts.js';
import { named, type Audit } from '../audit.js';
import { levelPayment } from './funding-terms.js';

export function expectOperatingOpening(audit: Audit): void {
  const { expected } = audit;
  const { compliance, financing, releases, sales, usage, renewal, accounts } =
    audit.spec.operating ?? {};
  for (const { id: subject } of compliance?.certifications ?? []) {
    const held = compliance?.opening.held.find(({ certification }) => certification === subject);
    expected.add({ type: 'certification-listed', subject, untilDay: held?.untilDay });
  }
  if (financing) expectFinancing(audit, financing);
  for (const { release: subject, rings, ...order } of releases?.opening.rollouts ?? []) {
    expected.add({ type: 'rollout-set', subject, ...order });
    expected.allow({ type: 'defect-planted', release: subject });
    expected.allow({ type: 'rings-changed', subject, rings });
  }
  for (const policy of sales?.opening.policies ?? []) {
    expected.add({ type: 'deal-policy-set', policy });
  }
  if (usage) {
    const { price, supplier, capacityUnits } = usage.opening;
    expected.add({ type: 'usage-price-set', price, fromDay: 0 });
    expected.add({ type: 'capacity-set', monthlyUnits: capacityUnits, fromDay: 0 });
    expected.add({ type: 'supplier-set', subject: supplier, fromDay: 0 });
  }
  if (!accounts) return;
  for (const { id: subject } of accounts.tiers) {
    expected.add({ type: 'uplift-set', subject, upliftPpm: renewal?.opening.upliftPpm });
  }
  expectContracts(audit, accounts);
}

function expectFinancing({ expected }: Audit, { opening, facilities }: Operating['financing']) {
  for (const { id: subject, depositCents } of opening.reserves) {
    expected.add({ type: 'bank-opened', subject, depositCents });
  }
  for (const { facility: subject, balanceCents } of opening.loans) {
    const facility = named(facilities, subject);
    if (!facility) continue;
    const annualRatePpm = 'annualRatePpm' in facility ? facility.annualRatePpm : 0;
    const monthlyCents = levelPayment(facility, balanceCents, annualRatePpm);
    expected.add({ type: 'loan-opened', subject, balanceCents, annualRatePpm, monthlyCents });
  }
}

function expectContracts({ calendar, expected }: Audit, { opening, tiers }: Operating['accounts']) {
  for (const entry of opening.contracts) {
    const { tier, annualCents, termMonths, billingMonths, sla, monthlyUnits } = entry;
    const terms = { tier, annualCents, termMonths, billingMonths, sla, monthlyUnits };
    const spanDays = (entry.lastEndsDay ?? entry.firstEndsDay) - entry.firstEndsDay;
    const netDays = named(tiers, tier)?.netDays ?? 0;
    for (const [index, account] of openingAccountIds(entry).entries()) {
      const endsDay = entry.firstEndsDay + Math.floor((spanDays * index) / entry.count);
      expected.add({ type: 'contract-opened', subject: account, ...terms, endsDay });
      const { feeCents, fromDay } = openingPeriod({ endsDay, ...terms }, calendar);
      const invoice = { type: 'account-invoiced', account } as const;
      if (fromDay + netDays > 0) {
        expected.add({ kind: 'fee', ...invoice, amountCents: feeCents, dueDay: fromDay + netDays });
      }
      if (monthlyUnits > 0) expected.allow({ kind: 'usage', ...invoice, dueDay: netDays });
    }
  }
}
