// An episode with every operating fact that moves money, or that decides when it moves.
import { operatingSpec } from '../../../../test/testing/operating-spec.js';
import { play, type Plan, type Played } from '../../testing/episodes.js';

const PLAN: Plan = [
  [
    0,
    { type: 'raise', facility: 'line', amountCents: 15_000_000 },
    { type: 'raise', facility: 'royalty', amountCents: 5_000_000 },
    { type: 'raise', facility: 'angels', amountCents: 20_000_000 },
    { type: 'repay', facility: 'term', amountCents: 1_000_000 },
    { type: 'move-cash', from: 'first', to: 'second', amountCents: 3_000_000 },
    { type: 'move-cash', from: 'second', to: 'first', amountCents: 2_000_000 },
    { type: 'defer-vendors', days: 10 },
    { type: 'commit-spend', monthlyCents: 300_000, months: 12 },
    { type: 'set-capacity', monthlyUnits: 7_000_000 },
    { type: 'switch-supplier', supplier: 'budget' },
    { type: 'start-audit', certification: 'soc2' },
    { type: 'buy-research', study: 'worth' },
    { type: 'factor', account: 'api-4' },
    { type: 'leave-market', group: 'mobile' },
  ],
  [
    95,
    { type: 'chase', account: 'api-1' },
    { type: 'set-suspension', account: 'api-1', suspended: true },
    { type: 'offer-settlement', account: 'api-2', discountPpm: 250_000 },
    { type: 'leave-market', group: 'midsize' },
  ],
];

/** The line's covenant breaks on 1 February, and the revenue loan is then withdrawn. */
export function troubledEpisode(): Played {
  const spec = operatingSpec(({ financing, collections }) => {
    collections.writeOffDays = 60;
    for (const facility of financing.facilities) {
      if (facility.kind === 'credit-line') {
        facility.covenants = [{ metric: 'debtCents', op: 'lte', value: 30_000_000 }];
      } else if (facility.kind === 'revenue-loan') {
        facility.covenants = [{ metric: 'breaches', op: 'lt', value: 1 }];
      }
    }
  });
  spec.assessment.runOffDays = 30;
  return play({ ...spec, horizonDays: 130 }, PLAN);
}
