import fc from 'fast-check';
import type { Unit } from '@/lib/fields';
import { amountIn, amountText, problemWith } from './amounts';

test.each<[string, Unit, number | undefined]>([
  ['19.99', 'Cents', 1999],
  ['1.15', 'Cents', 115],
  [' $1,250,000 ', 'Cents', 125_000_000],
  ['-$5.5', 'Cents', -550],
  ['.5', 'Cents', 50],
  ['0.000025', 'MicroDollars', 25],
  ['12.5 %', 'Ppm', 125_000],
  ['7.0', '', 7],
  ['19.999', 'Cents', undefined],
  ['19,99', 'Cents', undefined],
  ['0,500', 'Cents', undefined],
  ['1.250,00', 'Cents', undefined],
  ['1e3', 'Cents', undefined],
  ['5%', 'Cents', undefined],
  ['$5', 'Ppm', undefined],
  ['2.5', '', undefined],
  ['$', 'Cents', undefined],
  ['99999999999999999', 'Cents', undefined],
])('"%s" typed for %s is %s', (text, unit, amount) => {
  expect(amountIn(text, unit)).toBe(amount);
});

test('an amount that is shown and left alone is sent unchanged', () => {
  const units = fc.constantFrom<Unit>('Cents', 'MicroDollars', 'Ppm', '');
  const amounts = fc.integer({ min: -1e14, max: 1e14 });
  fc.assert(
    fc.property(
      amounts,
      units,
      (amount, unit) => amountIn(amountText(amount, unit), unit) === amount,
    ),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ['12,345.67', ''],
  ['12,346', 'The most is $12,345.67.'],
  ['1,000', 'The least is $1,000.40.'],
  ['', ''],
  [' ', 'Type dollars, such as 1,250 or 19.99.'],
])('"%s" has the problem "%s"', (text, problem) => {
  expect(problemWith(text, 'Cents', { min: 100_040, max: 1_234_567 })).toBe(problem);
});
