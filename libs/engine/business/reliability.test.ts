import { ACME, acme, contracts, MIDSIZE, opensWith, sections } from '../testing/operating.js';
import { expectDrawnAround, given, moved, until } from '../testing/story.js';
import { onDay, onlyCohort, shifted, type Terms } from '../testing/terms.js';

const tended: Terms = [
  sections('reliability'),
  { operating: { reliability: { monthlyIncidentsPpm: 0 } } },
  opensWith('engineering', { upkeep: 500_000, reliability: 500_000 }),
];
const neglected = opensWith('engineering', { upkeep: 1_000_000 });
const outage = (minutes: number, tier?: string) =>
  onDay(2, { type: 'outage', minutes, ...(tier && { tier }) });

test('hardening closes an eighth of its gap each week', () => {
  const hardening = (terms: Terms) =>
    given(acme, tended, terms)
      .when(until(11))
      .facts('reliability-reviewed')
      .map(({ hardeningPpm }) => hardeningPpm);
  expect(hardening([])).toEqual([1_000_000, 1_000_000]);
  expect(hardening(neglected)).toEqual([875_000, 765_625]);
});

test.each<[string, number, Terms]>([
  ['nothing', 30, []],
  ['the incidents driver', 90, shifted('incidents', 3_000_000)],
  ['neglect', 120, neglected],
  ['quality', 120, opensWith('engineering', { reliability: 1_000_000 })],
])('W5: with %s worse, 300 days bring about %i incidents', (_driver, mean, worse) => {
  const oneDayInTen = {
    operating: { reliability: { monthlyIncidentsPpm: 3_041_667, memoryWeeks: 1 } },
    service: { upkeep: { memoryDays: 1 } },
  };
  const story = given(contracts(), tended, oneDayInTen, worse).when(until(300));
  const lengths = story.facts('incident-occurred').map(({ minutes }) => minutes);
  expectDrawnAround(lengths.length, mean);
  expectDrawnAround(lengths.filter((minutes) => minutes <= 76).length, lengths.length / 2);
  expect(lengths.filter((minutes) => minutes < 12 || minutes > 620)).toEqual([]);
});

test('two hours down bring tickets, upset accounts, and cost a reputation that slowly returns', () => {
  const effects = [
    { driver: 'demand', factorPpm: 996_000 },
    { driver: 'churn', factorPpm: 1_008_000 },
  ] as const;
  given(acme, onlyCohort(), tended, outage(120))
    .when(until(11))
    .then(
      // 1% of 810 customers' worth.
      { type: 'incident-occurred', cause: 'day-2', tickets: 8 },
      { type: 'account-upset', subject: 'acme', upsetPpm: 60_000, reason: 'outage' },
      { type: 'reliability-reviewed', day: 4, reputationPpm: 992_000 },
      { type: 'factors-set', effects: [...effects] },
      { type: 'reliability-reviewed', day: 11, reputationPpm: 992_800 },
    );
});

// January has 44,640 minutes, and acme pays 300,000 a month.
test.each([
  [44, []],
  [45, [30_000]],
  [446, [30_000]],
  [447, [75_000]],
])('%i minutes down earn the credits %j, in that month alone', (minutes, credits) => {
  const story = given(acme, tended, outage(minutes)).when(until(59));
  expect(story.facts('credit-granted').map(({ amountCents }) => amountCents)).toEqual(credits);
});

test('a credit comes off revenue, and is set against the next invoice', () => {
  given(acme, tended, outage(447))
    .when(until(120))
    .then(
      { type: 'credit-granted', day: 31, transfers: [moved('refunds', 'credits-owed', 75_000)] },
      { type: 'invoice-credited', day: 90, subject: 'acme#fee90', amountCents: 75_000 },
      { type: 'invoice-paid', day: 120, paidCents: 852_000 },
    );
});

test('an account earns nothing without an SLA, or when another tier is down', () => {
  given(contracts({ ...ACME, sla: false }), tended, outage(900))
    .when(until(31))
    .thenNo({ type: 'credit-granted' });
  const operating = {
    accounts: { tiers: [MIDSIZE, { ...MIDSIZE, id: 'other' }] },
    renewal: { tiers: ['midsize', 'other'].map((id) => ({ id, leavePpm: 0 })) },
  };
  given(acme, tended, { operating }, outage(900, 'other'))
    .when(until(31))
    .then({ type: 'incident-occurred', tier: 'other' })
    .thenNo({ type: 'account-upset' })
    .thenNo({ type: 'credit-granted' });
});
