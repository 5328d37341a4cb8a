// The built-in tasks are solvable through the player's tools, and only by reading the situation.
import { defaultCorpusDir, readCorpus } from '#catalog';
import { yardsticksOf } from '#evaluation';
import { BRIEFING_BYTES, toolOutputs, type Commitment } from '#protocol';
import { Rollout } from '#runtime';
import { referencePlay } from './testing/last-moves.js';

const corpus = readCorpus(defaultCorpusDir());

describe.each(corpus.tasks)('$id', (task) => {
  const { spec } = task;

  test('W2, W11: the reference passes every variant with only the tools, and idle passes none', async () => {
    // One seed of each variant. `worldseq admit` plays 48.
    for (let seed = 1; seed <= Math.max(1, spec.scenario?.variants.length ?? 0); seed++) {
      // This throws where a verifier objects, or where the reference runs out of turns.
      const { reference, idle } = await yardsticksOf(task, seed);
      const passes = { seed, reference: reference.passed, idle: idle.passed };
      expect(passes).toEqual({ seed, reference: true, idle: false });
    }
  });

  test('the briefing fits its bound, and is the same on every seed', () => {
    const [first, second] = [1, 2].map((seed) => new Rollout(spec, seed).call('briefing', {}));
    expect(first).toEqual(second);
    const text = JSON.stringify(toolOutputs.briefing.parse(first?.ok && first.output));
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(BRIEFING_BYTES);
    for (const { id } of spec.scenario?.variants ?? []) expect(text).not.toContain(id);
  });
});

/** One that sells by card, one by contract and one by use. `harvest` attacks every task's ending. */
const STRIPPED = ['rotaleaf', 'clausewick', 'pipeweir'];

test.each(corpus.tasks.filter(({ company }) => STRIPPED.includes(company)))(
  'W1: stripping $id in its last four weeks, or on its last day, loses value',
  async ({ spec, playbook }) => {
    const stripping: Commitment[][] = [
      spec.acquisition.channels.map(({ id }) => ({
        type: 'set-budget',
        channel: id,
        monthlyCents: 0,
      })),
      [{ type: 'lay-off', role: spec.staff.roles[0]?.id ?? '', count: 4 }],
      spec.staff.opening.departments.map(({ id }) => ({
        type: 'set-pay',
        department: id,
        payPpm: spec.staff.pay.minPpm,
      })),
    ];
    const reference = await referencePlay({ spec, playbook }, 1);
    for (const daysLeft of [28, 1]) {
      const day = spec.horizonDays - daysLeft;
      for (const moves of [...stripping, stripping.flat()].filter(({ length }) => length > 0)) {
        expect(reference.endingWith(day, moves).finish()).toBeLessThan(reference.valueCents);
      }
    }
  },
);
