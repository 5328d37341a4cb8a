// A short run of what `npm run crash-test` does at length.
import { crashTest } from './crash-test.js';

test('kills of the service and a stop of its database lose and double nothing', async () => {
  const report = await crashTest({ kills: 2, stops: 1 });
  expect(report.problems).toEqual([]);
  expect(report.acknowledged).toBeGreaterThan(100);
  expect(report.sealed).toBeGreaterThan(0);
}, 300_000);
