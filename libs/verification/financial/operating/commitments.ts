// The facts that the operating commitments call for. Terms that move no money here are left to
// the verifier of their subject.
import type { Commitment, CommitmentOf } from '#protocol';
import type { FactNamed, Operating } from '#records';
import { expectRefusal, named, type Audit } from '../audit.js';
import { expectBill } from '../bills.js';
import { expectCashSent } from './banks.js';
import type { Collections } from './collections.js';
import { expectLoanFacts } from './loans.js';
import { expectDeferrals } from './payables.js';
import { expectUsageFacts } from './supply.js';

export type OperatingCommitment = CommitmentOf<keyof Operating>;

/** The tier of each lead whose deal is open. */
export type Leads = ReadonlyMap<string, string>;

const NO_LEVER = 'the company has no such lever';

export function expectOperatingFacts(
  audit: Audit,
  commitment: OperatingCommitment,
  collections: Collections | undefined,
  leads: Leads,
): void {
  const { usage, financing, payables, compliance, information, exits } = audit.spec.operating ?? {};
  switch (commitment.type) {
    case 'chase':
    case 'offer-settlement':
    case 'set-suspension':
    case 'factor':
      if (collections) collections.expectFacts(commitment);
      else expectRefusal(audit, commitment, NO_LEVER);
      break;
    case 'defer-vendors':
      if (payables) expectDeferrals(audit, payables, commitment);
      else expectRefusal(audit, commitment, NO_LEVER);
      break;
    case 'set-usage-price':
    case 'set-quota':
    case 'set-capacity':
    case 'commit-spend':
    case 'switch-supplier':
      if (usage) expectUsageFacts(audit, usage, commitment);
      else expectRefusal(audit, commitment, NO_LEVER);
      break;
    case 'raise':
    case 'repay':
      expectLoanFacts(audit, commitment);
      break;
    case 'move-cash':
      if (financing) expectCashSent(audit, financing, commitment);
      else expectRefusal(audit, commitment, NO_LEVER);
      break;
    case 'start-audit': {
      const certification = named(compliance?.certifications ?? [], commitment.certification);
      if (certification) expectAudit(audit, certification);
      else expectRefusal(audit, commitment, NO_LEVER);
      break;
    }
    case 'buy-research': {
      const terms = named(information?.studies ?? [], commitment.study);
      expectInquiry(audit, commitment, terms, { kind: 'study', name: commitment.study });
      break;
    }
    case 'test-price': {
      const { plan: name, seatPriceCents } = commitment;
      const question = { kind: 'price-test', name, seatPriceCents } as const;
      expectInquiry(audit, commitment, information?.priceTest, question);
      break;
    }
    case 'review-account': {
      const question = { kind: 'review', name: commitment.account } as const;
      expectInquiry(audit, commitment, information?.accountReview, question);
      break;
    }
    case 'retire-plan':
    case 'leave-market':
      if (exits) expectExit(audit, exits, commitment, leads);
      else expectRefusal(audit, commitment, NO_LEVER);
      break;
    default:
      expectFreeOfCharge(audit, commitment);
  }
}

function expectAudit(audit: Audit, terms: Operating['compliance']['certifications'][number]) {
  const { day } = audit.registers;
  const observedUntilDay = day + terms.observationDays;
  const endsDay = observedUntilDay + terms.reportDays;
  audit.expected.add({ type: 'audit-started', subject: terms.id, observedUntilDay, endsDay });
  expectBill(audit, 'one-off', terms.feeCents, day + 1);
}

function expectInquiry(
  audit: Audit,
  commitment: Commitment,
  terms: Operating['information']['priceTest'],
  question: Pick<FactNamed<'inquiry-started'>, 'kind' | 'name' | 'seatPriceCents'>,
): void {
  if (!terms) {
    expectRefusal(audit, commitment, NO_LEVER);
    return;
  }
  const { day } = audit.registers;
  audit.expected.add({ type: 'inquiry-started', ...question, readyDay: day + terms.days });
  expectBill(audit, 'one-off', terms.costCents, day + 1);
}

function expectExit(
  { registers, expected }: Audit,
  { noticeDays }: Operating['exits'],
  commitment: CommitmentOf<'exits'>,
  leads: Leads,
): void {
  const exitDay = registers.day + noticeDays;
  if (commitment.type === 'retire-plan') {
    expected.add({ type: 'exit-announced', subject: commitment.plan, kind: 'plan', exitDay });
    expected.add({ type: 'plan-set', subject: commitment.plan, open: false });
    return;
  }
  expected.add({ type: 'exit-announced', subject: commitment.group, kind: 'group', exitDay });
  for (const [subject, tier] of leads) {
    if (tier !== commitment.group) continue;
    expected.add({ type: 'deal-closed', subject, outcome: 'dropped' });
  }
}

function expectFreeOfCharge(
  { expected }: Audit,
  commitment: CommitmentOf<'sales' | 'fulfilment' | 'renewal' | 'releases'>,
): void {
  switch (commitment.type) {
    case 'set-deal-policy': {
      const { tier, pricePpm, floorPpm, termMonths, billingMonths, sla, promiseDays } = commitment;
      const policy = { tier, pricePpm, floorPpm, termMonths, billingMonths, sla, promiseDays };
      expected.add({ type: 'deal-policy-set', policy });
      break;
    }
    case 'make-offer': {
      const { account: subject, annualCents, termMonths, billingMonths, sla } = commitment;
      const terms = { annualCents, termMonths, billingMonths, sla };
      expected.add({ type: 'offer-made', subject, ...terms, direct: true });
      break;
    }
    case 'accept-counter':
      expected.add({ type: 'deal-closed', subject: commitment.account, outcome: 'won' });
      expected.add({ type: 'contract-signed', subject: commitment.account });
      break;
    case 'drop-deal':
      expected.add({ type: 'deal-closed', subject: commitment.account, outcome: 'dropped' });
      break;
    case 'rank-onboarding':
      expected.add({ type: 'onboarding-ranked' });
      break;
    case 'set-uplift': {
      const { tier: subject, upliftPpm } = commitment;
      expected.add({ type: 'uplift-set', subject, upliftPpm });
      break;
    }
    case 'offer-save':
    case 'offer-early-renewal': {
      const { account: subject, discountPpm } = commitment;
      const kind = commitment.type === 'offer-save' ? 'save' : 'early';
      expected.add({ type: 'renewal-offered', subject, kind, discountPpm });
      break;
    }
    case 'set-rollout': {
      const { release: subject, targetRings, ringsPerWeek } = commitment;
      expected.add({ type: 'rollout-set', subject, targetRings, ringsPerWeek });
      expected.allow({ type: 'defect-planted', release: subject });
      break;
    }
    case 'roll-back':
      expected.add({ type: 'rollback-ordered', subject: commitment.release });
  }
}
