// Episodes played through the runtime, for the verifiers to read.
import type { Commitment } from '#protocol';
import type { Fact, FactNamed, Spec, Step } from '#records';
import { Rollout } from '#runtime';
import { advanceTo, SOME_BASELINES } from '../../../test/testing/playing.js';
import { sampleSpec } from '../../../test/testing/sample-spec.js';
import { verify } from '../index.js';

export interface Played {
  spec: Spec;
  steps: readonly Step[];
  tradesThrough: boolean;
}

export type Plan = [day: number, ...commitments: Commitment[]][];

/** The tests run the verifiers themselves, so the rollout is spared them. */
export function play(spec: Spec, plan: Plan = [], seed = 1, tradesThrough = false): Played {
  const rollout = new Rollout(spec, seed, { tradesThrough, unverified: true, reads: [] });
  for (const [day, ...commitments] of plan) {
    advanceTo(rollout, day);
    if (commitments.length > 0) rollout.call('commit', { commitments });
  }
  advanceTo(rollout, spec.horizonDays);
  rollout.assess(SOME_BASELINES);
  return { spec, steps: rollout.steps, tradesThrough };
}

export function factsOf({ steps }: Played): Fact[] {
  return steps.flatMap((step) => step.facts);
}

export function firstFact<Type extends Fact['type']>(
  { steps }: Played,
  type: Type,
  suits: (fact: FactNamed<Type>) => boolean = () => true,
): FactNamed<Type> {
  for (const { facts } of steps) {
    const fact = facts.filter((one): one is FactNamed<Type> => one.type === type).find(suits);
    if (fact) return fact;
  }
  throw new Error(`The episode has no such ${type}`);
}

/** What all the checks find. */
export function problemsOf({ spec, steps, tradesThrough }: Played): string[] {
  return verify(spec, steps, { tradesThrough }).checks.flatMap((check) => check.problems);
}

/** What one check finds by itself, whatever the others see. */
export function problemsFrom(check: string, { spec, steps, tradesThrough }: Played): string[] {
  const found = verify(spec, steps, { tradesThrough }).checks.find(({ name }) => name === check);
  if (!found) throw new Error(`There is no check named ${check}`);
  return found.problems;
}

/** The sample company under every kind of intervention, for long enough to pool batches. */
export function eventfulSpec(edit?: Parameters<typeof sampleSpec>[0]): Spec {
  return sampleSpec((input) => {
    input.semantics = 'engine2';
    input.horizonDays = 270;
    input.scenario = {
      cast: { cure: ['reports', 'exports'] },
      events: [
        {
          id: 'price-shock',
          when: { day: { min: 3, max: 6 } },
          then: [
            { type: 'shift', driver: 'hosting', factorPpm: 1_700_000, rampDays: 9, days: 40 },
            { type: 'shift', driver: 'card-failure', factorPpm: 2e6, untilProject: '{cure}' },
            { type: 'note', text: 'Hosting costs more.' },
          ],
        },
      ],
      variants: [
        {
          id: 'dispute',
          events: [
            {
              id: 'fine',
              when: { after: 'price-shock' },
              delayDays: { min: 10, max: 20 },
              then: [
                { type: 'charge', amountCents: { min: 100_000, max: 900_000 }, dueInDays: 5 },
                { type: 'hold-payouts', days: { min: 8, max: 12 } },
                { type: 'resign', role: 'agent', count: 1 },
              ],
            },
          ],
        },
        { id: 'calm', events: [] },
      ],
    };
    edit?.(input);
  });
}

/** Every type of commitment, several of them undone or overtaken, and one refusal. */
export const BUSY_PLAN: Plan = [
  [
    0,
    { type: 'hire', role: 'engineer', count: 3 },
    { type: 'cancel-hiring', role: 'engineer', count: 1 },
    { type: 'set-contractors', role: 'agent', count: 2 },
    { type: 'start-project', project: 'reports' },
    { type: 'start-project', project: 'exports' },
    { type: 'rank-projects', projects: ['exports', 'reports'] },
    { type: 'set-promotion', discountPpm: 250_000, months: 2 },
  ],
  [
    9,
    { type: 'set-pay', department: 'support', payPpm: 1_100_000 },
    { type: 'set-pay', department: 'engineering', payPpm: 950_000 },
    { type: 'reassign', role: 'engineer', count: 1, department: 'support' },
    { type: 'allocate', department: 'support', sharesPpm: { support: 900_000, upkeep: 100_000 } },
    { type: 'pause-project', project: 'reports' },
    { type: 'set-contractors', role: 'agent', count: 3 },
    { type: 'set-price', plan: 'basic', seatPriceCents: 2199, existing: 'migrate' },
  ],
  [
    12,
    { type: 'lay-off', role: 'engineer', count: 1 },
    { type: 'set-contractors', role: 'agent', count: 1 },
    { type: 'resume-project', project: 'reports' },
    { type: 'set-budget', channel: 'search', monthlyCents: 1_000_000 },
    { type: 'switch-processor', processor: 'other-cards' },
    { type: 'offer-prepay', discountPpm: 200_000 },
  ],
  [13, { type: 'hire', role: 'astronaut', count: 1 }],
  [
    40,
    { type: 'start-project', project: 'audit-log' },
    { type: 'cancel-project', project: 'audit-log' },
    { type: 'set-retries', retries: 2, windowDays: 10 },
    { type: 'set-guarantee', days: 27 },
    { type: 'set-annual-discount', discountPpm: 300_000 },
    { type: 'set-focus', segments: [{ segment: 'teams', sharePpm: 1_000_000 }] },
    { type: 'set-budget', channel: 'search', monthlyCents: 2_500_000 },
    { type: 'set-promotion', discountPpm: 0, months: 0 },
  ],
  [
    150,
    { type: 'set-plan', plan: 'pro', open: true },
    { type: 'set-price', plan: 'basic', seatPriceCents: 1950, existing: 'migrate' },
    { type: 'set-price', plan: 'pro', seatPriceCents: 3900, existing: 'grandfather' },
    { type: 'lay-off', role: 'marketer', count: 1 },
  ],
  [265, { type: 'set-price', plan: 'basic', seatPriceCents: 2300, existing: 'migrate' }],
];

/** Too little cash for its first weeks. */
export function poorSpec(): Spec {
  return sampleSpec((input) => {
    input.books.opening.cashCents = 0;
    input.books.opening.vendorBills = [{ amountCents: 30_000_000, dueDay: 20 }];
  });
}
