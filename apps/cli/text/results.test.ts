import { compare, reportOf } from '#evaluation';
import { finished, sampleHistory } from '../../../libs/evaluation/testing/sample-history.js';
import type { Results } from '../../../libs/evaluation/testing/sample-history.js';
import { comparisonText } from './comparison.js';
import { cost, shortDollars } from './figures.js';
import { percent } from './numbers.js';
import { reportText } from './report.js';

const widest = (text: string) => Math.max(...text.split('\n').map(({ length }) => length));

/** Twelve companies in two families and two kinds, on four seeds, each played twice. */
function suite(scoreOf: (company: number, seed: number) => number): Results {
  return Object.fromEntries(
    Array.from({ length: 12 }, (_, company) => [
      `family${company % 2}-company${company}-${company < 4 ? 'long' : 'crisis'}-with-a-long-name`,
      [0, 1, 2, 3].map((seed) => {
        const score = scoreOf(company, seed);
        const outcome = { ...finished(score >= 0.9, score), replanningGainCents: 250_000 };
        return [outcome, outcome];
      }),
    ]),
  );
}

const strong = suite((company, seed) => 0.8 + 0.1 * ((company + seed) % 4));
const slightlyWeaker = suite(
  (company, seed) => 0.75 + 0.09 * ((company + seed) % 4) + company / 500,
);
const named = (dir: string, results: Results) => ({ dir, history: sampleHistory(results) });

test('a report has every figure beside the baselines, within 100 columns', () => {
  const label = 'a label that goes on '.repeat(9);
  const text = reportText(reportOf('runs/a', sampleHistory(strong, { label })));
  expect(widest(text)).toBeLessThanOrEqual(100);
  expect(text).toMatch(
    /family0-company0-.*seed1-repeat2 +│ failed +│ +0\.80 │ \$84\.5K │ \$76\.5K/,
  );
  expect(text).toMatch(/family1 +│ 6 companies │ 75% \(.*│ +0% │ 100% │/);
  expect(text).toMatch(/long +│ 4 companies/);
  expect(text).toMatch(/baseline: idle +│ +0% \(0% to 26%\)/);
  expect(text).toContain('clustered by company, over 12 companies');
  expect(text).toContain('seeds of a task (pass^k), for k = 2: 50% (');
  expect(text).toContain('repeats of an instance (pass^k), for k = 2: 75% (');
  expect(text).toContain('Replanning gain, over 96 cases: $2,500 each, or +0.25 (');
  expect(text).toContain('288 turns (96 refused)');
  expect(text).toContain('Cost: $0.0024.');
});

test('a comparison gives its verdict, and explains an interval that seems to deny it', () => {
  const text = comparisonText(compare([named('b', slightlyWeaker), named('a', strong)]));
  expect(text).toContain('48 shared instances, clustered over 12 companies');
  expect(text).toMatch(/b minus a\n- Score: -0\.05 \(-0\.\d\d to \+0\.\d\d\), with a p of 0\.0005/);
  expect(text).toContain('a scores significantly higher. The interval still includes 0');
  expect(comparisonText(compare([named('a', strong), named('b', strong)]))).toContain(
    'do not differ significantly',
  );
});

test('a comparison of many fits 100 columns, and names what it does not rank', () => {
  const long = (name: string) => `runs/${'2027-01-01-'.repeat(5)}${name}`;
  const text = comparisonText(
    compare([
      named(long('a'), strong),
      named(long('b'), slightlyWeaker),
      named(
        long('c'),
        suite(() => 0),
      ),
      named('unfinished', { dip: [null] }),
    ]),
  );
  expect(widest(text)).toBeLessThanOrEqual(100);
  expect(text).toMatch(/-a │ runs.*-c │ \+0\.95 .* 0\.0015 \*/);
  expect(text).toContain('unfinished is not ranked. It is incomplete');
});

test('money is short, and a small cost is not rounded to nothing', () => {
  const values = [null, -49, 99_900, -123_456_789_00].map(shortDollars);
  expect(values).toEqual(['-', '$0', '$999', '-$123M']);
  expect([null, 0, 25, 12_345_678].map(cost)).toEqual(['-', '$0.00', '$0.000025', '$12.35']);
});

test('only every case is 100%, and only none is 0%', () => {
  const shares = [0, 1, 144, 287, 288].map((passed) => percent(passed / 288));
  expect(shares).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
});

test('a campaign that a retirement stopped is not offered for resuming', () => {
  const unfinished = { ...reportOf('runs/a', sampleHistory(strong)), complete: false };
  const stoppedBy = (cause: 'budget' | 'retired') =>
    reportText({ ...unfinished, stopped: { cause, reason: 'It was stopped.' } });
  expect(stoppedBy('budget')).toContain('worldseq resume');
  expect(stoppedBy('retired')).not.toContain('worldseq resume');
});
