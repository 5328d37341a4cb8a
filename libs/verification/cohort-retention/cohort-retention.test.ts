import { sampleSpec } from '../../../test/testing/sample-spec.js';
import { Calendar } from '../calendar.js';
import { Problems } from '../problems.js';
import { Registers } from '../registers/index.js';
import { firstFact, play, problemsFrom, problemsOf } from '../testing/episodes.js';
import { forgeriesFor, replaced } from '../testing/forgeries.js';
import { workingEpisode } from '../testing/working-episode.js';
import { Churn } from './churn.js';

const CHECK = 'cohort-retention';
const episode = workingEpisode();
const forgeries = forgeriesFor(CHECK, episode);

test('an honest episode passes', () => {
  expect(problemsOf(episode)).toEqual([]);
});

test.each([
  forgeries('retention-reported', (fact) => [
    { startCents: fact.startCents - 1 },
    { churnCents: fact.churnCents - 1 },
    { contractionCents: fact.contractionCents + 1 },
    { expansionCents: fact.expansionCents + 1 },
    { grossPpm: fact.grossPpm + 1 },
    { netPpm: fact.netPpm + 1 },
  ]),
  forgeries('batch-opened', ({ customers, seats }) => [
    { customers: customers + 1 },
    { seats: seats + 1 },
    { seatPriceCents: 100 },
  ]),
  forgeries('trials-ended', ({ converted }) => [{ converted: converted + 1 }]),
  forgeries(
    'batch-started',
    ({ customers, seats }) => [{ customers: customers + 1 }, { seats: seats + 1 }],
    ({ fromBatch }) => fromBatch === undefined,
  ),
  forgeries(
    'batch-started',
    ({ customers }) => [{ customers: customers + 1 }, { fromBatch: undefined }],
    ({ fromBatch }) => fromBatch !== undefined,
  ),
  forgeries('batch-renewed', (fact) => [
    { churnPpm: fact.churnPpm - 5 },
    { churnPpm: fact.churnPpm + 5 },
    { cancelled: fact.cancelled + 1 },
    { seatsLost: fact.seatsLost + 1 },
    { seatsAdded: fact.seatsAdded + 1 },
  ]),
  forgeries('exposure-counted', ({ strainPpm }) => [{ strainPpm: 2 * strainPpm }]),
  forgeries('prepay-accepted', ({ seats }) => [{ seats: seats + 1 }]),
  forgeries('seats-added', ({ seats }) => [{ seats: seats + 1 }]),
  forgeries('batch-pooled', ({ startDay }) => [{ startDay: startDay - 1 }, { into: 'another' }]),
  forgeries('batch-refunded', ({ seats }) => [{ seats: seats + 1 }]),
  forgeries(
    'retries-settled',
    ({ lapsedSeats }) => [{ lapsedSeats: lapsedSeats - 1 }],
    ({ lapsed }) => lapsed > 0,
  ),
  forgeries('batch-closed', ({ customers }) => [{ customers: customers - 1 }]),
  forgeries('contract-opened', ({ annualCents }) => [{ annualCents: annualCents + 1200 }]),
  forgeries('contract-renewed', ({ annualCents }) => [{ annualCents: annualCents + 1200 }]),
  forgeries(
    'contract-ended',
    () => [{ subject: 'whale' }],
    ({ subject }) => !subject.includes('-d'),
  ),
])('a dropped, duplicated or altered %s is caught', (_type, unnoticed) => {
  expect(unnoticed()).toEqual([]);
});

test('a large batch whose cancellations are far from its chance is caught', () => {
  const spec = sampleSpec(({ customers }) => {
    for (const cohort of customers.opening.cohorts) cohort.customers *= 20;
  });
  const large = play({ ...spec, horizonDays: 10 });
  const fact = firstFact(large, 'batch-renewed');
  const lucky = replaced(large, fact, [{ ...fact, cancelled: 0, seatsLost: 0 }]);
  expect(problemsOf(large)).toEqual([]);
  expect(problemsFrom(CHECK, lucky)[0]).toMatch(/expected about \d+ cancelled, found 0$/);
});

test('small batches that never lose anyone are caught together', () => {
  const spec = sampleSpec();
  const problems = new Problems();
  const calendar = new Calendar(spec.startDate);
  const registers = new Registers(spec, calendar);
  const churn = new Churn({ spec, calendar, registers, problems, tradesThrough: false });
  const opened = { ...firstFact(episode, 'batch-opened'), customers: 100, startDay: -44 };
  const batch = registers.batches.add(opened);
  if (!batch) throw new Error('The batch was not added');
  // At 45 days old, and priced at its worth, the chance is 3% × (1 + 45 / 90).
  const renewal = { ...firstFact(episode, 'batch-renewed'), churnPpm: 45_000, cancelled: 0 };
  for (let count = 0; count < 40; count++) churn.renewed(renewal, batch);
  expect(problems.list).toEqual([]);
  churn.journalEnded();
  expect(problems.list).toEqual(['Day 0, all renewals: expected about 180 cancellations, found 0']);
});
