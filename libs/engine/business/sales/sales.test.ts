import type { Commitment } from '#protocol';
import {
  LEAD,
  needingReports,
  offer,
  opensWith,
  sections,
  selling,
} from '../../testing/operating.js';
import { expectDrawnAround, given, until } from '../../testing/story.js';
import { onDay, shifted, type Terms } from '../../testing/terms.js';

type Policy = Extract<Commitment, { type: 'set-deal-policy' }>;

const accept = { type: 'accept-counter', account: LEAD } as const;

function policy(patch: Partial<Policy> = {}): Policy {
  const terms = { termMonths: 12, billingMonths: 1, sla: false, promiseDays: 0 } as const;
  return {
    type: 'set-deal-policy',
    tier: 'midsize',
    pricePpm: 1e6,
    floorPpm: 1e6,
    ...terms,
    ...patch,
  };
}

const answered = (terms: Terms, made: Commitment) => given(terms).when(until(4), made, until(12));

test.each([
  [1_000_000, 100],
  [400_000, 40],
])('twenty Mondays at a demand of %i bring about %i leads', (demandPpm, leads) => {
  const story = given(selling(), shifted('demand', demandPpm, 'midsize')).when(until(137));
  expectDrawnAround(story.facts('lead-arrived').length, leads);
});

test('an offer takes selling time and its cycle, and a lead without one expires', () => {
  answered(selling(), offer(3_600_000))
    .then(
      { type: 'lead-arrived', subject: LEAD, listCents: 3_600_000, expiresDay: 64 },
      { type: 'offer-made', round: 1, minutes: 360, earliestDay: 12 },
      { type: 'deal-worked', day: 5, minutes: 360 },
      { type: 'deal-closed', day: 12, outcome: 'won' },
      { type: 'contract-signed', day: 12, annualCents: 3_600_000, readyByDay: 57 },
    )
    .when(until(64))
    .then({ type: 'deal-closed', subject: 'midsize-d4-2', day: 64, outcome: 'expired' });
});

test('an offer that nobody works on is never answered', () => {
  given(selling(), opensWith('marketing', { marketing: 1_000_000 }))
    .when(until(4), offer(2_000_000), until(64))
    .then({ type: 'deal-closed', subject: LEAD, day: 64, outcome: 'expired' });
});

// prettier-ignore
test.each<[string, Terms, Parameters<typeof offer>[1], number, number]>([
  ['plain terms', selling(), {}, 3_600_000, 3_420_000],
  ['three years', selling(), { termMonths: 36 }, 3_384_000, 3_214_800],
  ['a year prepaid', selling(), { billingMonths: 12 }, 3_420_000, 3_249_000],
  ['an SLA', selling(), { sla: true }, 3_744_000, 3_556_800],
  ['an unmet need', needingReports, {}, 1_800_000, 1_710_000],
  ['a promise two months off', needingReports, { promiseDay: 72 }, 3_384_000, 3_214_800],
  ['a promise that has run out', needingReports, { promiseDay: 12 }, 1_800_000, 1_710_000],
])('with %s a lead signs at its reservation price, and counters above it', (_name, terms, patch, mostCents, counterCents) => {
  answered(terms, offer(mostCents, patch)).then({ type: 'contract-signed', annualCents: mostCents });
  answered(terms, offer(mostCents + 1, patch)).then({ type: 'offer-countered', annualCents: counterCents, expiresDay: 26 });
});

test('an offer over a quarter too high is declined, and a second offer is final', () => {
  answered(selling(), offer(4_500_001)).then({ type: 'deal-closed', outcome: 'declined' });
  answered(selling(), offer(4_500_000))
    .when(offer(3_600_001), until(14))
    .then(
      { type: 'offer-made', round: 2, minutes: 90, earliestDay: 14 },
      { type: 'deal-closed', day: 14, outcome: 'declined' },
    );
});

test('a revised offer keeps its place in the cycle', () => {
  given(selling())
    .when(until(4), offer(9_000_000), until(11))
    .when(offer(3_000_000), until(12))
    .then(
      { type: 'offer-made', round: 1, minutes: 0, earliestDay: 12 },
      { type: 'contract-signed', annualCents: 3_000_000 },
    );
});

test('a policy offers to each new lead, and takes a counter down to its floor', () => {
  const under = (floorPpm: number) =>
    given(selling()).when(policy({ pricePpm: 1_100_000, floorPpm }), until(12));
  under(950_000).then(
    { type: 'offer-made', subject: LEAD, annualCents: 3_960_000, direct: false },
    { type: 'contract-signed', subject: LEAD, annualCents: 3_420_000 },
  );
  under(950_001)
    .then({ type: 'offer-countered', subject: LEAD })
    .thenNo({ type: 'contract-signed' });
  given(selling())
    .when(policy({ pricePpm: 0 }), until(4))
    .thenNo({ type: 'offer-made' });
});

test("a direct offer is served before a policy's", () => {
  given(selling())
    .when(policy(), until(4), offer(3_600_000, { account: 'midsize-d4-2' }), until(5))
    .then(
      { type: 'deal-worked', subject: 'midsize-d4-2', minutes: 360 },
      { type: 'deal-worked', subject: LEAD, minutes: 120 },
    );
});

test.each<[string, Commitment, Commitment[], number]>([
  ['a discount', offer(2_700_000, { billingMonths: 3 }), [], 675_000],
  ['a counter', offer(4_000_000, { billingMonths: 12 }), [accept], 3_249_000],
])('W4: every invoice of the term is for the terms of %s', (_name, made, answers, feeCents) => {
  const story = given(selling()).when(until(4), made, until(12), ...answers, until(382));
  const amounts = story.facts('account-invoiced').map(({ amountCents }) => amountCents);
  const [signed] = story.facts('contract-signed');
  expect(new Set(amounts)).toEqual(new Set([feeCents]));
  expect(amounts.length * feeCents).toBe(signed?.annualCents);
});

test('W6: a counter that rests on a promise cannot be taken once that has been missed', () => {
  const countered = () => answered(needingReports, offer(4_000_000, { promiseDay: 14 }));
  countered()
    .when(until(13), accept)
    .then({ type: 'contract-signed', promise: { project: 'reports', byDay: 14 } });
  countered()
    .when(until(14))
    .thenRefuses(accept, 'account', 'Its counter rests on a promise for day 14. Make a new offer.');
  // This promise had run out by the answer, so the counter is for the product as it is.
  answered(needingReports, offer(2_000_000, { promiseDay: 12 }))
    .when(until(14), accept)
    .then({ type: 'contract-signed', annualCents: 1_710_000 });
});

describe('W5: answers move with', () => {
  const rival: Terms = [sections('competitor'), { operating: { competitor: { leadFitPpm: 2e5 } } }];

  test("the competitor's price", () => {
    // Half price, at a pull of 0.4, leaves 80% of 3,600,000, and the counter is 95% of that.
    const cut = onDay(2, { type: 'rival-move', pricePpm: 500_000 });
    answered([selling(), rival], offer(3_600_000)).then({ type: 'contract-signed' });
    answered([selling(), rival, cut], offer(3_600_000)).then({
      type: 'offer-countered',
      annualCents: 2_736_000,
    });
  });

  test.each<[string, Terms, number]>([
    ['nothing', [], 1],
    ["the competitor's product", onDay(2, { type: 'rival-move', launches: 4 }), 0.2],
    ['conversion', shifted('conversion', 300_000, 'midsize'), 0.3],
    ['fit', shifted('fit', 300_000), 0.3],
  ])('%s, in the share of leads that are serious', (_name, worse, share) => {
    const many = selling({ weeklyLeadsPpm: 30_000_000, sellingHours: 1 });
    const closed = given(many, rival, worse).when(policy(), until(31)).facts('deal-closed');
    expect(closed.length).toBeGreaterThan(60);
    const won = closed.filter(({ outcome }) => outcome === 'won');
    expectDrawnAround(won.length, closed.length * share);
  });
});

test('an offer, an acceptance or a policy outside the rules is refused', () => {
  const range = (min: number, max: number) => `Give a figure from ${min} to ${max}.`;
  given(needingReports)
    .when(until(4))
    .thenRefuses(offer(3_600_000, { promiseDay: 4 }), 'promiseDay', range(5, 369));
  given(selling())
    .when(until(4))
    .thenRefuses(offer(1_079_999), 'annualCents', range(1_080_000, 10_800_000))
    .thenRefuses(offer(3e6, { promiseDay: 50 }), 'promiseDay', 'It needs nothing that is missing.')
    .thenRefuses(accept, 'account', 'It has not countered.')
    .thenRefuses(policy({ pricePpm: 299_999 }), 'pricePpm', range(300_000, 3_000_000))
    .thenRefuses(policy({ promiseDays: 366 }), 'promiseDays', range(0, 365))
    .thenRefuses(
      policy({ tier: 'x' }),
      'tier',
      'There is no such tier as "x". Choose from: midsize.',
    )
    .when({ type: 'drop-deal', account: LEAD })
    .then({ type: 'deal-closed', outcome: 'dropped' })
    .thenRefuses(
      offer(3e6),
      'account',
      `"${LEAD}" is not an open deal. The pipeline table lists them.`,
    );
});
