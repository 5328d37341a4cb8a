// The built-in tasks are solvable through the player's tools, and only by reading the situation.
import { idleAgent, referenceAgent } from '#agents';
import { defaultCorpusDir, readCorpus } from '#catalog';
import { BRIEFING_BYTES, toolOutputs, type Commitment } from '#protocol';
import { blindBaselines, defaultTurnLimit, Rollout } from '#runtime';
import { follow, planOf, playAs, rolloutOf } from './testing/playing.js';

/** One of each variant. `worldseq admit` plays 48. */
const SEEDS = [1, 2, 3, 4];

describe.each(readCorpus(defaultCorpusDir()).tasks)('$id', ({ spec, playbook }) => {
  const variants = spec.scenario?.variants.length ?? 1;

  async function referenceOn(seed: number) {
    const rollout = new Rollout(spec, seed);
    let turns = 0;
    await playAs(referenceAgent(playbook), {
      call(tool, input) {
        turns += 1;
        return rollout.call(tool, input);
      },
    });
    const baselines = { ...blindBaselines(spec, seed), referenceCents: rollout.finish() };
    return { seed, turns, baselines, plan: planOf(rollout), result: rollout.assess(baselines) };
  }

  let plays: Awaited<ReturnType<typeof referenceOn>>[];
  beforeAll(async () => {
    plays = [];
    for (const seed of SEEDS) plays.push(await referenceOn(seed));
  });

  test('W11: the reference passes every variant, with only the tools and within the turn limit', () => {
    for (const { seed, result, turns } of plays) {
      expect({ seed, ...result }).toMatchObject({ seed, passed: true, scorePpm: 1_000_000 });
      expect(turns).toBeLessThanOrEqual(defaultTurnLimit(spec));
    }
  });

  test('W2: idle passes none of them', async () => {
    for (const { seed, baselines } of plays) {
      const result = (await rolloutOf(spec, seed, idleAgent)).assess(baselines);
      expect({ seed, ...result }).toMatchObject({ seed, passed: false, scorePpm: 0 });
      if (result.ending === 'horizon') expect(result.valueCents).toBe(baselines.idleCents);
    }
  });

  test("the reference's commands from one variant usually fail on another", () => {
    const firsts = plays.slice(0, variants);
    const results = firsts.flatMap((on) =>
      firsts
        .filter((from) => from !== on)
        .map((from) => follow(spec, on.seed, from.plan).assess(on.baselines).passed),
    );
    expect(results.filter(Boolean).length).toBeLessThanOrEqual(results.length / 4);
  });

  test('W1: stripping the company in its last four weeks, or on its last day, loses value', () => {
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
    const [play] = plays;
    for (const daysLeft of [28, 1]) {
      const day = spec.horizonDays - daysLeft;
      for (const moves of [...stripping, stripping.flat()].filter(({ length }) => length > 0)) {
        const plan = [
          ...(play?.plan.filter(([when]) => when <= day) ?? []),
          [day, ...moves] as const,
        ];
        expect(follow(spec, 1, plan).finish()).toBeLessThan(play?.baselines.referenceCents ?? 0);
      }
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
