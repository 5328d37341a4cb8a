// An episode that answers every turn in the life of its accounts, so that each kind occurs.
import type { Commitment } from '#protocol';
import type { Fact, Spec } from '#records';
import { Rollout } from '#runtime';
import { SOME_BASELINES } from '../../../test/testing/playing.js';
import type { Plan, Played } from './episodes.js';

const PLAN: Plan = [
  [0, { type: 'start-project', project: 'reports' }],
  [3, { type: 'set-uplift', tier: 'midsize', upliftPpm: 80_000 }],
  [
    10,
    { type: 'cancel-project', project: 'reports' },
    { type: 'start-project', project: 'reports' },
    {
      type: 'set-usage-price',
      mode: 'volume',
      tiers: [
        { upTo: 450_000, unitMicroDollars: 5500, flatCents: 700 },
        { upTo: null, unitMicroDollars: 4500, flatCents: 0 },
      ],
      minimumCents: 220_000,
    },
  ],
  [20, { type: 'set-quota', group: 'platform', monthlyUnits: 600_000 }],
  [21, { type: 'set-quota', group: 'teams', monthlyUnits: 900 }],
  [70, { type: 'set-capacity', monthlyUnits: 3_000_000 }],
  [90, { type: 'start-project', project: 'exports' }],
  [150, { type: 'lay-off', role: 'engineer', count: 1 }],
  [200, { type: 'leave-market', group: 'platform' }],
  [210, { type: 'retire-plan', plan: 'pro' }],
  [215, { type: 'leave-market', group: 'mobile' }],
];

const SUSPENSION: Commitment = { type: 'set-suspension', account: 'api-2', suspended: true };

/** `turn` counts the facts of this type so far, and varies the response. */
function responseTo(fact: Fact, turn: number): Commitment | undefined {
  const account = fact.subject;
  const terms = { termMonths: 24, billingMonths: 1, sla: true } as const;
  switch (fact.type) {
    case 'lead-arrived':
      if (turn % 9 === 0) return { type: 'drop-deal', account };
      if (turn % 4 > 0) return undefined;
      return { type: 'make-offer', account, annualCents: fact.listCents, ...terms };
    case 'offer-countered':
      if (turn % 2 === 0) return { type: 'accept-counter', account };
      return { type: 'make-offer', account, annualCents: fact.annualCents, ...terms };
    case 'contract-signed':
      return { type: 'rank-onboarding', accounts: [account] };
    case 'renewal-quoted':
      if (turn % 3 > 0) return undefined;
      return { type: 'offer-early-renewal', account, discountPpm: 100_000, termMonths: 24 };
    case 'renewal-decided':
      return { type: 'offer-save', account, discountPpm: 400_000 };
    case 'invoice-overdue':
      return turn % 4 === 0 ? { type: 'chase', account: fact.account } : undefined;
    default:
      return undefined;
  }
}

/** Each commitment goes alone, so that one which is refused takes no other with it. */
export function playDealing(spec: Spec, seed: number): Played {
  const rollout = new Rollout(spec, seed, { unverified: true, reads: [] });
  const turns = new Map<Fact['type'], number>();
  let responses: Commitment[] = [];
  let suspended = false;
  while (!rollout.isOver) {
    const [, ...planned] = PLAN.find(([day]) => day === rollout.day) ?? [0];
    for (const commitment of [...planned, ...responses]) {
      rollout.call('commit', { commitments: [commitment] });
    }
    // Refused until its disputed invoice is late enough.
    suspended ||= rollout.call('commit', { commitments: [SUSPENSION] }).ok;
    rollout.call('advance', { days: 1 });
    responses = (rollout.steps.at(-1)?.facts ?? []).flatMap((fact) => {
      const turn = (turns.get(fact.type) ?? 0) + 1;
      turns.set(fact.type, turn);
      return responseTo(fact, turn) ?? [];
    });
  }
  rollout.assess(SOME_BASELINES);
  return { spec, steps: rollout.steps, tradesThrough: false };
}
