import { boundsInUnit } from './fields';

test('the ends of a range are not rounded to amounts outside it', () => {
  expect(boundsInUnit({ min: 1, max: 1_234_567 }, 'Cents')).toBe('$0.01 to $12,345.67');
  expect(boundsInUnit({ min: 1, max: 333_366 }, 'Ppm')).toBe('0.0001% to 33.3366%');
});
