import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { claimSchema } from '#evidence';
import { sha256 } from '#integrity';
import { scratchFolder } from '../../../test/testing/scratch-folder.js';
import { deriveFromTraces } from './derive.js';

const TRACES = [
  {
    id: 'github-incident-durations',
    file: 'github-incidents.csv',
    text: `impact,duration_minutes,note
major,100,"slow, then down"
minor,10,
critical,30,
minor,20,
minor,0,
none,7,
maintenance,900,
`,
    values: { incidents: 4, p25Minutes: 17.5, medianMinutes: 25, p75Minutes: 47.5, p90Minutes: 79 },
  },
  {
    id: 'cohort-survival',
    file: 'subscription-cohort-survival.csv',
    text: `year,regular_pct_surviving,high_end_pct_surviving
0,100,100
1,50,90
2,40,81
3,34,72.9
`,
    values: {
      regularYear3: 34,
      regularHazardYear1: 50,
      regularHazardYear2: 20,
      regularHazardYear3: 15,
      regularHazardRatio: 3.3,
      highEndHazardRatio: 1,
    },
  },
  {
    id: 'public-saas-financials',
    file: 'public-saas-annual-financials.csv',
    text: `cik,period_end,revenue,gross_profit,sales_marketing,research_development,general_admin,accounts_receivable,deferred_revenue_current
1,2021-12-31,200,160,100,60,20,40,
1,2020-12-31,100,1,1,1,1,1,1
2,2021-01-31,1000,700,300,200,150,200,450
`,
    values: {
      companies: 2,
      grossMarginPct: 75,
      salesMarketingPct: 40,
      rndPct: 25,
      adminPct: 12.5,
      receivableDays: 73,
      companiesWithReceivables: 2,
      deferredRevenuePct: 45,
      companiesWithDeferredRevenue: 1,
    },
  },
];

function derive(from = '', to = '', moreValues = {}) {
  const dir = scratchFolder();
  const claims = TRACES.map(({ id, file, text, values }) => {
    writeFileSync(join(dir, file), text.replace(from, to));
    const about = { topic: 'a', source: 'a', statement: 'a', unit: 'a', population: 'a' };
    const derivation = { method: 'a', origin: 'a', sha256: sha256(text) };
    const stated = { ...about, period: 2021, values: { ...values, ...moreValues }, derivation };
    return claimSchema.parse({ id, class: 'measured-trace', ...stated });
  });
  return deriveFromTraces(dir, claims);
}

function differences({ traces }: ReturnType<typeof derive>) {
  return traces.flatMap(({ figures }) => figures.filter(({ ok }) => !ok));
}

test('small traces give the figures worked out by hand, and report unclaimed ones', () => {
  const result = derive();
  expect(differences(result)).toEqual([]);
  expect(result.ok).toBe(true);
  const longest = { name: 'maxMinutes', claimed: null, found: 100, ok: true };
  expect(result.traces[0]?.figures).toContainEqual(longest);
});

test('a changed observation changes its figure', () => {
  expect(differences(derive('200,450', '200,460'))).toEqual([
    { name: 'deferredRevenuePct', claimed: 45, found: 46, ok: false },
  ]);
});

test('a changed file differs even where no figure does', () => {
  const result = derive('impact,', '\uFEFFimpact,');
  expect(differences(result)).toEqual([]);
  expect(result.traces.map(({ ok }) => ok)).toEqual([false, true, true]);
  expect(result.ok).toBe(false);
});

test('a claimed figure that no trace gives is a difference', () => {
  const result = derive('', '', { invented: 1 });
  expect(differences(result)[0]).toEqual({ name: 'invented', claimed: 1, found: null, ok: false });
  expect(result.ok).toBe(false);
});

test.each([
  ['minor,10,', 'minor,,', 'github-incidents.csv: line 3: duration_minutes: Give a number'],
  ['minor,10,', 'grave,10,', 'line 3: impact'],
  ['minor,10,', 'minor,10,,', /github-incidents.csv: .*line 3/],
  ['impact,', 'effect,', 'must name the column impact'],
  ['2,40,81\n', '', 'one row for each year'],
  ['2,40,81', '2,60,81', 'regular share must fall every year, and in year 2'],
  ['1000,700', '0,700', 'line 4: revenue'],
  ['200,450', '200,', 'latest row has deferred_revenue_current'],
])('%j written as %j is refused', (from, to, cause) => {
  expect(() => derive(from, to)).toThrow(cause);
});

test('a corpus without the claims is refused', () => {
  expect(() => deriveFromTraces(scratchFolder(), [])).toThrow('no measured-trace claim');
});
