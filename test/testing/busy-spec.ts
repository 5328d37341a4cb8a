// The sample company under a scenario that uses every intervention, with cash to outlast it.
import type { Spec } from '#records';
import { sampleSpec } from './sample-spec.js';

/** Nothing differs between the variants before this day. */
export const FIRST_SHOCK_DAY = 30;

export function busySpec(): Spec {
  return sampleSpec((spec) => {
    spec.semantics = 'engine2';
    spec.horizonDays = 260;
    spec.books.opening.cashCents = 300_000_000;
    const when = { day: { min: FIRST_SHOCK_DAY, max: 40 } };
    spec.scenario = {
      cast: { rival: ['Northwind', 'Southwind'] },
      events: [
        {
          id: 'troubles',
          when: { day: 60 },
          then: [
            { type: 'note', text: '{rival} has launched.', urgent: true },
            { type: 'charge', amountCents: { min: 100_000, max: 900_000 }, dueInDays: 10 },
            { type: 'resign', role: 'engineer', count: 1 },
            { type: 'hold-payouts', days: { min: 5, max: 15 } },
          ],
        },
      ],
      variants: (['demand', 'willingness', 'fit'] as const).map((driver) => ({
        id: `low-${driver}`,
        events: [
          { id: 'shock', when, then: [{ type: 'shift', driver, factorPpm: 700_000, days: 90 }] },
        ],
      })),
    };
  });
}
