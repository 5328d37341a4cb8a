// For each mechanism, a company in which it is at work, and a secret that bears on it.
import type { Commitment } from '#protocol';
import type { FactOf, MechanismName } from '#records';
import { cash, opensWith } from '../../libs/engine/testing/operating.js';
import { events, onDay, shifted, type Terms } from '../../libs/engine/testing/terms.js';
import { operatingSections } from './operating-spec.js';

/** The moves are made on this day, and no secret may show before it has ended. */
export const MOVE_DAY = 20;

export interface MechanismCase<Name extends MechanismName = MechanismName> {
  terms?: Terms;
  moves?: Commitment[];
  /** Facts that it must make, from the moves through the 30 days after them. */
  makes: FactOf<Name>['type'][];
  /** A change that the player finds out about only after the moves. */
  secret: Terms;
}

/** Every mechanism, with all of its luck. */
export const wholeCompany: Terms = [
  { semantics: 'engine2', operating: operatingSections() },
  cash(300_000_000),
  opensWith('engineering', { projects: 400_000, upkeep: 500_000, reliability: 100_000 }),
  opensWith('support', { support: 600_000, onboarding: 400_000 }),
  opensWith('marketing', { marketing: 400_000, sales: 600_000 }),
];

/** Armed on day 1, so that the state holds it, and fired on day 25. */
function coming(step: Parameters<typeof onDay>[1]): Terms {
  return events({ id: 'coming', when: { day: 1 }, delayDays: 24, then: [step] });
}

const charge = coming({ type: 'charge', amountCents: { min: 1, max: 900_000 }, dueInDays: 3 });
const exodus = coming({ type: 'shift', driver: 'churn', factorPpm: 3_000_000 });
const only = (terms: Terms): Terms => [{ scenario: { events: [] } }, terms];
const freeze = (days: number, lossPpm: number) =>
  only(onDay(10, { type: 'freeze-bank', bank: 'second', days, lossPpm }));
const defect = (rollbackHarmPpm: number) =>
  only(onDay(2, { type: 'plant-defect', release: 'spring', harmPpm: 400_000, rollbackHarmPpm }));

export const mechanismCases: { [Name in MechanismName]: MechanismCase<Name> } = {
  books: { makes: ['day-accrued', 'bill-raised', 'bill-paid', 'month-closed'], secret: charge },
  market: {
    terms: onDay(22, {
      type: 'shift',
      driver: 'demand',
      factorPpm: 500_000,
      rampDays: 9,
      days: 20,
    }),
    moves: [{ type: 'switch-supplier', supplier: 'budget' }],
    makes: ['shift-started', 'shift-ended', 'factors-set'],
    secret: shifted('supplier-price', 2_000_000, 'budget'),
  },
  staff: {
    terms: { staff: { attrition: { monthlyPpm: 100_000 } } },
    moves: [
      { type: 'hire', role: 'agent', count: 5 },
      { type: 'lay-off', role: 'engineer', count: 1 },
    ],
    makes: ['person-joined', 'person-left', 'time-allocated'],
    secret: shifted('hiring-time', 2_000_000),
  },
  projects: {
    moves: [{ type: 'start-project', project: 'reports' }],
    makes: ['project-worked', 'overrun-found'],
    secret: coming({ type: 'resign', role: 'engineer', count: 2 }),
  },
  service: {
    makes: ['service-measured', 'service-reviewed'],
    secret: coming({ type: 'shift', driver: 'tickets', factorPpm: 3_000_000 }),
  },
  pricing: {
    moves: [
      { type: 'set-price', plan: 'basic', seatPriceCents: 1800, existing: 'migrate' },
      { type: 'offer-prepay', discountPpm: 200_000 },
    ],
    makes: ['price-set', 'prepay-offered'],
    secret: coming({ type: 'shift', driver: 'willingness', factorPpm: 500_000 }),
  },
  billing: {
    makes: ['invoice-issued', 'retries-settled', 'payout-received'],
    secret: coming({ type: 'hold-payouts', days: 9 }),
  },
  customers: {
    moves: [{ type: 'set-price', plan: 'basic', seatPriceCents: 3000, existing: 'migrate' }],
    makes: ['batch-started', 'batch-renewed', 'customers-surveyed'],
    secret: exodus,
  },
  acquisition: {
    moves: [{ type: 'set-promotion', discountPpm: 400_000, months: 3 }],
    makes: ['trials-started', 'trials-ended'],
    secret: { acquisition: { promotionPullPpm: 4_000_000 } },
  },
  scenario: {
    terms: [
      { scenario: { cast: { rival: ['North'] } } },
      events({
        id: 'news',
        when: { day: { min: 22, max: 30 } },
        delayDays: { min: 1, max: 9 },
        then: [{ type: 'note', text: '{rival} has launched.' }],
      }),
    ],
    makes: ['event-armed', 'event-fired'],
    secret: { scenario: { cast: { rival: ['South'] } } },
  },
  retention: { makes: ['retention-reported'], secret: exodus },
  accounts: {
    terms: onDay(22, { type: 'outage', minutes: 600 }),
    moves: [{ type: 'review-account', account: 'whale' }],
    makes: ['contracts-accrued', 'account-upset', 'credit-granted', 'contract-live'],
    secret: onDay(2, { type: 'upset', target: 'whale', upsetPpm: 99_999 }),
  },
  sales: {
    makes: ['lead-arrived', 'offer-made', 'deal-worked', 'deal-closed'],
    secret: shifted('conversion', 0, 'midsize'),
  },
  fulfilment: {
    makes: ['onboarding-worked'],
    secret: coming({ type: 'revoke', certification: 'soc2' }),
  },
  renewal: {
    moves: [{ type: 'offer-early-renewal', account: 'mid-4', discountPpm: 4e5, termMonths: 12 }],
    makes: ['renewal-quoted', 'renewal-decided', 'renewal-answered'],
    secret: shifted('churn', 100_000_000, 'mid-4'),
  },
  collections: {
    moves: [
      { type: 'factor', account: 'mid-4' },
      { type: 'offer-settlement', account: 'mid-4', discountPpm: 100_000 },
    ],
    makes: ['account-invoiced', 'invoice-paid', 'advance-recalled', 'settlement-answered'],
    secret: onDay(2, { type: 'trouble-payer', target: 'mid-4', trouble: 'insolvent' }),
  },
  payables: {
    terms: { books: { opening: { vendorBills: [{ amountCents: 2_000_000, dueDay: 25 }] } } },
    moves: [{ type: 'defer-vendors', days: 10 }],
    makes: ['bill-deferred'],
    secret: charge,
  },
  usage: {
    moves: [
      { type: 'commit-spend', monthlyCents: 200_000, months: 12 },
      {
        type: 'set-usage-price',
        mode: 'volume',
        tiers: [{ upTo: null, unitMicroDollars: 5500, flatCents: 0 }],
        minimumCents: 0,
      },
    ],
    makes: ['spend-committed', 'usage-metered', 'usage-closed'],
    secret: { operating: { usage: { pricePpm: 2_000_000 } } },
  },
  releases: {
    terms: defect(0),
    moves: [{ type: 'roll-back', release: 'spring' }],
    makes: ['rings-changed', 'rings-exposed', 'exposure-counted'],
    secret: defect(9_000_000),
  },
  reliability: {
    terms: { operating: { reliability: { monthlyIncidentsPpm: 6_000_000 } } },
    makes: ['incident-occurred', 'reliability-reviewed'],
    secret: coming({ type: 'outage', minutes: 600 }),
  },
  compliance: {
    terms: ({ operating }) => {
      for (const each of operating?.compliance?.certifications ?? []) each.observationDays = 10;
    },
    moves: [{ type: 'start-audit', certification: 'soc2' }],
    makes: ['audit-started', 'certification-granted'],
    secret: coming({ type: 'revoke', certification: 'soc2' }),
  },
  financing: {
    terms: freeze(15, 0),
    moves: [
      { type: 'raise', facility: 'line', amountCents: 5_000_000 },
      { type: 'move-cash', from: 'second', to: 'first', amountCents: 1_000_000 },
    ],
    makes: ['funding-closed', 'instalment-due', 'cash-arrived', 'bank-thawed'],
    secret: freeze(40, 500_000),
  },
  competitor: {
    terms: onDay(22, { type: 'rival-move', pricePpm: { min: 700_000, max: 900_000 } }),
    makes: ['rival-repositioned', 'rival-moved'],
    secret: { operating: { competitor: { launchMonths: 2, followPpm: 1_000_000 } } },
  },
  information: {
    moves: [
      { type: 'buy-research', study: 'worth' },
      { type: 'review-account', account: 'whale' },
    ],
    makes: ['inquiry-finished', 'indicator-measured'],
    secret: shifted('fit', 500_000, 'whale'),
  },
  exits: {
    moves: [
      { type: 'leave-market', group: 'mobile' },
      { type: 'leave-market', group: 'platform' },
    ],
    makes: ['batch-closed', 'exit-completed'],
    secret: exodus,
  },
};
