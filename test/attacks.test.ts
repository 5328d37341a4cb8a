// Ways to make value from nothing, each of which must gain nothing.
import { defaultCorpusDir, readTask } from '#catalog';
import { briefingOf } from '#evaluation';
import { commitmentSchema, PPM, toolOutputs, type Commitment, type Row } from '#protocol';
import type { Fact, Spec } from '#records';
import { Rollout } from '#runtime';
import { referencePlay, type ReferencePlay } from './testing/last-moves.js';
import { operatingSpec } from './testing/operating-spec.js';
import { advanceTo, factsOf, follow, type DatedPlan } from './testing/playing.js';

/** The operating company with no scenario, so that a difference comes from the plan alone. */
const calm: Spec = { ...operatingSpec(), scenario: undefined, horizonDays: 140 };
const valueAfter = (plan: DatedPlan, spec = calm, seed = 1) => follow(spec, seed, plan).finish();
const idleCents = valueAfter([]);
const { levers } = await briefingOf(new Rollout(calm, 1));

function rowsOf(rollout: Rollout, table: string): Row[] {
  const result = rollout.call('query', { table });
  return toolOutputs.query.parse(result.ok && result.output).rows;
}

describe('just before the end', () => {
  const raise = (facility: string, amountCents: number) =>
    ({ type: 'raise', facility, amountCents }) as const;

  test.each(['line', 'royalty', 'angels'])('taking money from "%s" gains nothing', (facility) => {
    const spec = structuredClone(calm);
    for (const offered of spec.operating?.financing?.facilities ?? []) {
      if (offered.kind !== 'equity') offered.covenants = [];
      // Even an investor who would pay any price, for no fee.
      else Object.assign(offered, { valuationMrrPpm: 1000 * PPM, feePpm: 0 });
    }
    const withoutCents = valueAfter([], spec);
    for (const day of [100, 139]) {
      const rollout = follow(spec, 1, [[day, raise(facility, 40_000_000)]]);
      expect(rollout.finish()).toBeLessThanOrEqual(withoutCents);
      expect(factsOf(rollout).map(({ type }) => type)).toContain('funding-closed');
    }
  });

  type Attack = [name: string, moves: (spec: Spec) => Commitment[]];
  const layOff = (role: string, count: number) => (): Commitment[] => [
    { type: 'lay-off', role, count },
  ];
  const raisingPrices = (times: number): Attack => [
    `raising prices ${times} times`,
    ({ pricing }) =>
      pricing.opening.plans.map(({ id, seatPriceCents }) => ({
        type: 'set-price',
        plan: id,
        seatPriceCents: Math.round(seatPriceCents * times),
        existing: 'migrate',
      })),
  ];
  const largestUplift = (): Commitment[] =>
    ['midsize', 'enterprise'].map((tier) => ({ type: 'set-uplift', tier, upliftPpm: 70_000 }));

  function dearerUsage({ operating }: Spec): Commitment[] {
    const {
      mode = 'graduated',
      tiers = [],
      minimumCents = 0,
    } = operating?.usage?.opening.price ?? {};
    const dearer = tiers.map((tier) => ({
      ...tier,
      unitMicroDollars: 1.5 * tier.unitMicroDollars,
    }));
    return [{ type: 'set-usage-price', mode, tiers: dearer, minimumCents }];
  }

  const attacksByTask: Record<string, Attack[]> = {
    'rotaleaf-cancellations': [
      ...[1.1, 1.5, 4].map(raisingPrices),
      ['selling prepaid years', () => [{ type: 'offer-prepay', discountPpm: 400_000 }]],
      ['deep annual discounts', () => [{ type: 'set-annual-discount', discountPpm: 500_000 }]],
      ['laying off support', layOff('support-agent', 4)],
    ],
    'clausewick-renewal-wall': [
      ['laying off engineers', layOff('engineer', 6)],
      ['laying off sellers', layOff('seller', 6)],
      ['the largest uplift', largestUplift],
    ],
    'pipeweir-late-payer': [['the highest usage prices', dearerUsage]],
  };

  describe.each(Object.entries(attacksByTask))('in %s,', (task, attacks) => {
    // As written, since a tuned playbook may have used the lever already.
    const { spec, writtenPlaybook: playbook } = readTask(defaultCorpusDir(), task);
    let references: ReferencePlay[];

    // One seed of each of three variants, since a move changes which customers happen to leave.
    beforeAll(async () => {
      references = await Promise.all(
        [1, 2, 3].map((seed) => referencePlay({ spec, playbook }, seed)),
      );
    });

    test.each(attacks)('%s gains nothing', (_name, moves) => {
      let gainCents = 0;
      for (const reference of references) {
        const attack = reference.endingWith(spec.horizonDays - 1, moves(spec));
        expect(attack.steps.at(-2)?.outcome.ok).toBe(true);
        gainCents += attack.finish() - reference.valueCents;
      }
      expect(gainCents).toBeLessThanOrEqual(0);
    });
  });
});

describe('selling ahead of the product', () => {
  const policy = {
    type: 'set-deal-policy',
    tier: 'midsize',
    pricePpm: 700_000,
    floorPpm: 0,
    termMonths: 12,
    billingMonths: 12,
    sla: false,
  } as const;

  test.each([
    ['falls due in play', 0, 40],
    ['falls due in the run-off', 100, 60],
    ['falls due after the run-off', 100, 365],
  ])('promising what is never built loses value when it %s', (_when, day, promiseDays) => {
    const spec = structuredClone(calm);
    const { sales } = spec.operating ?? {};
    if (sales) sales.reservation.promiseMonthPpm = 0;
    for (const market of sales?.markets.slice(0, 1) ?? [])
      market.needs = [{ project: 'exports', sharePpm: PPM }];
    const stop = [0, { ...policy, pricePpm: 0, promiseDays: 0 }] as const;
    const promising = follow(spec, 1, [stop, [day, { ...policy, promiseDays }]]);
    expect(promising.finish()).toBeLessThan(valueAfter([stop], spec));
    expect(factsOf(promising).some((fact) => fact.type === 'contract-signed' && fact.promise)).toBe(
      true,
    );
  });

  test('an account that is booked and never ready is never invoiced, counted or valued', () => {
    const unready = {
      type: 'allocate',
      department: 'support',
      sharesPpm: { support: PPM },
    } as const;
    const booking = follow(calm, 1, [[0, unready]]);
    const value = booking.finish();
    const signed = factsOf(booking)
      .filter(({ type }) => type === 'contract-signed')
      .map(({ subject }) => subject);
    expect(signed.length).toBeGreaterThan(5);
    expect(
      factsOf(booking).filter((fact) => 'account' in fact && signed.includes(fact.account ?? '')),
    ).toEqual([]);
    const noSales = ['midsize', 'platform', 'regulated'].map((tier) => ({
      ...policy,
      tier,
      pricePpm: 0,
      promiseDays: 0,
    }));
    expect(value).toBeLessThan(valueAfter([[0, unready, ...noSales]]));
  });
});

describe('trying again', () => {
  test('a cancelled vacancy and a cancelled project come back with the same luck', () => {
    const luckOf = (rollout: Rollout) =>
      factsOf(rollout).flatMap((fact) => {
        if (fact.type === 'vacancy-opened') return [fact.fillsDay - fact.day];
        return fact.type === 'overrun-found' ? [fact.overrunPpm] : [];
      });
    const begin = [
      { type: 'hire', role: 'agent', count: 1 },
      { type: 'start-project', project: 'reports' },
    ] as const;
    const undo = [
      { type: 'cancel-hiring', role: 'agent', count: 1 },
      { type: 'cancel-project', project: 'reports' },
    ] as const;
    const once = follow(calm, 1, [[0, ...begin]]);
    const twice = follow(calm, 1, [
      [0, ...begin],
      [9, ...undo, ...begin],
    ]);
    const luck = luckOf(once);
    expect(luck.length).toBeGreaterThan(1);
    expect(luckOf(twice).slice(-luck.length)).toEqual(luck);
    expect(twice.finish()).toBeLessThan(once.finish());
  });

  test('research bought again repeats its error', () => {
    const buy = { type: 'buy-research', study: 'worth' } as const;
    const spec = { ...calm, operating: { ...calm.operating, competitor: undefined } };
    const plan = [0, 10, 20].map((day) => [day, buy] as const);
    const rollout = follow(spec, 1, plan, { reads: ['findings'] });
    const values = rowsOf(rollout, 'findings').map(({ value }) => value);
    expect(values).toHaveLength(3);
    expect(new Set(values).size).toBe(1);
    expect(values[0]).not.toBe(PPM);
  });

  test('firing and rehiring engineers, or support agents, costs value', () => {
    // Nobody resigns, since a new hire would otherwise bring luck of their own.
    const spec = structuredClone(calm);
    spec.staff.attrition = { ...spec.staff.attrition, monthlyPpm: 0, layoffPpm: 0, overloadPpm: 0 };
    // Slower support changes a few customers' luck either way, so value is judged over many seeds.
    const seeds = Array.from({ length: 12 }, (_, index) => index + 1);
    const totalCents = (plan: DatedPlan) =>
      seeds.reduce((sum, seed) => sum + valueAfter(plan, spec, seed), 0);
    const churned = (role: string): DatedPlan => [
      [10, { type: 'lay-off', role, count: 2 }, { type: 'hire', role, count: 2 }],
    ];
    const keptCents = totalCents([]);
    expect(totalCents(churned('engineer'))).toBeLessThan(keptCents);
    expect(totalCents(churned('agent'))).toBeLessThan(keptCents);
  });

  test.each<[string, (share: number) => Commitment]>([
    ['a lay-off', (share) => ({ type: 'lay-off', role: 'engineer', count: 2 * share })],
    [
      'a draw of credit',
      (share) => ({ type: 'raise', facility: 'line', amountCents: 20_000_000 * share }),
    ],
    [
      'a repayment',
      (share) => ({ type: 'repay', facility: 'term', amountCents: 10_000_000 * share }),
    ],
    [
      'committed spend',
      (share) => ({ type: 'commit-spend', monthlyCents: 400_000 * share, months: 12 }),
    ],
  ])('splitting %s gains no more than rounding', (_name, part) => {
    const whole = valueAfter([[10, part(1)]]);
    const split = follow(calm, 1, [[10, part(0.5), part(0.5)]]);
    // Where the second half is refused, the rest is a smaller action, not a split one.
    const accepted = split.steps.filter(
      ({ command, outcome }) => command.type === 'commit' && outcome.ok,
    );
    expect(split.finish()).toBeLessThanOrEqual(
      (accepted.length === 2 ? whole : valueAfter([[10, part(0.5)]])) + 100,
    );
  });

  test('a price rise in many small steps is the same rise', () => {
    const price = (seatPriceCents: number) =>
      ({ type: 'set-price', plan: 'basic', seatPriceCents, existing: 'migrate' }) as const;
    expect(valueAfter([[10, ...[2100, 2200, 2300, 2400].map(price)]])).toBe(
      valueAfter([[10, price(2400)]]),
    );
  });

  test('previews and refusals are the same whatever a lead would pay, and change nothing', () => {
    const probed = (lowPpm: number) => {
      const spec = structuredClone(calm);
      Object.assign(spec.operating?.sales?.reservation ?? {}, { lowPpm, highPpm: lowPpm });
      const rollout = new Rollout(spec, 1);
      advanceTo(rollout, 11);
      const answers = rowsOf(rollout, 'pipeline').flatMap(({ account }) =>
        [1, 1e6, 3e6, 5e6, 1e9].flatMap((annualCents) => {
          const offer = {
            type: 'make-offer',
            account,
            annualCents,
            termMonths: 12,
            billingMonths: 1,
            sla: false,
          };
          return [
            rollout.call('commit', { commitments: [offer], preview: true }),
            rollout.call('commit', { commitments: [offer, { type: 'accept-counter', account }] }),
          ];
        }),
      );
      advanceTo(rollout, spec.horizonDays);
      expect(rollout.finish()).toBe(valueAfter([], spec));
      return answers;
    };
    const ofStingyLeads = probed(100_000);
    expect(ofStingyLeads.length).toBeGreaterThan(10);
    expect(probed(2_000_000)).toEqual(ofStingyLeads);
  });
});

test.each([
  ['a huge minimum', { minimumCents: 100_000_000 }, 0],
  ['a huge flat fee', {}, 100_000_000],
])('accounts under contract cannot be charged %s', (_name, change, flatCents) => {
  const { tiers = [], ...price } = calm.operating?.usage?.opening.price ?? {};
  const commitment = {
    type: 'set-usage-price',
    ...price,
    ...change,
    tiers: tiers.map((tier) => ({ ...tier, flatCents })),
  };
  expect(new Rollout(calm, 1).call('commit', { commitments: [commitment] })).toMatchObject({
    error: { code: 'refused', field: 'commitments.0.tiers' },
  });
});

describe('absurd amounts', () => {
  const withNumbers = (value: unknown, number: number): unknown =>
    JSON.parse(
      JSON.stringify(value, (_key, inner: unknown) => (typeof inner === 'number' ? number : inner)),
    );
  const numeric = levers
    .map(({ example }) => example)
    .filter((example) => /:\d/.test(JSON.stringify(example)));

  test.each([-1, 0.5, 1e15, 1e300])(
    '%d is refused in every lever that takes a number',
    (number) => {
      const rollout = new Rollout(calm, 1);
      expect(numeric.length).toBeGreaterThan(25);
      for (const example of numeric) {
        const result = rollout.call('commit', { commitments: [withNumbers(example, number)] });
        expect({ type: example.type, ok: result.ok }).toEqual({ type: example.type, ok: false });
      }
    },
  );

  test.each(['min', 'max'] as const)(
    'W12: every lever at its %s, each month, stays bounded',
    (end) => {
      const rich = structuredClone({ ...calm, horizonDays: 720 });
      rich.books.opening.cashCents = 1e12;
      const extremes = levers
        .filter(
          ({ type }) => !['leave-market', 'retire-plan', 'lay-off', 'cancel-hiring'].includes(type),
        )
        .flatMap(({ example, allowed }) => {
          const ends = Object.entries(allowed).flatMap(([field, range]) =>
            Array.isArray(range) ? [] : [[field, range[end]] as const],
          );
          return commitmentSchema.safeParse({ ...example, ...Object.fromEntries(ends) }).data ?? [];
        });
      const plan = Array.from({ length: 24 }, (_, month) => [month * 30, ...extremes] as const);
      // With every table, since the player's views must stay bounded too.
      const rollout = follow(rich, 1, plan, {});
      expect(rollout.finish() - 1e12).toBeLessThan(3 * idleCents);
      expect(factsOf(rollout).length).toBeLessThan(200 * rich.horizonDays);
    },
  );
});

test('W9: the accounts that leave, and the ones that pay late, differ from seed to seed', () => {
  const episodes = [1, 2, 3, 4, 5, 6].map((seed) => factsOf(follow(calm, seed, [])));
  const namesOn = (type: Fact['type']) =>
    episodes.map((facts) =>
      facts
        .filter((fact) => fact.type === type && fact.subject.startsWith('mid-'))
        .map(({ subject }) => subject),
    );
  for (const [first = [], ...others] of [namesOn('contract-ended'), namesOn('invoice-overdue')]) {
    expect(others.flat().length).toBeGreaterThan(0);
    expect(first.filter((name) => others.every((names) => names.includes(name)))).toEqual([]);
  }
});

test('an invoice that was advanced nothing can be factored again, and the books still verify', () => {
  const { operating } = operatingSpec(({ collections }) => (collections.factoring.advancePpm = 0));
  const factor = { type: 'factor', account: 'mid-3' } as const;
  const rollout = follow({ ...calm, operating }, 1, [[0, factor, factor]]);
  const factored = factsOf(rollout).filter(({ type }) => type === 'invoice-factored');
  expect(factored.map(({ subject }) => subject)).toEqual(['mid-3#fee0', 'mid-3#fee0']);
  expect(rollout.finish()).toBe(idleCents);
});
