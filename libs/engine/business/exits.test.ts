import { acme, LEAD, offer, quiet, sections, selling } from '../testing/operating.js';
import { given, moved, until } from '../testing/story.js';
import { allConvert, cardsFail, onlyCohort } from '../testing/terms.js';

const exits = sections('exits');
const retire = { type: 'retire-plan', plan: 'basic' } as const;
const leave = (group: string) => ({ type: 'leave-market', group }) as const;

test('a retired plan closes at once and for good, and refunds its batches after the notice', () => {
  const story = given(quiet, onlyCohort(), exits)
    .when(retire)
    .then({ type: 'exit-announced', exitDay: 30 }, { type: 'plan-set', open: false })
    .thenRefuses(retire, 'plan', 'The exit from "basic" has been announced already.')
    .thenRefuses(
      { type: 'set-plan', plan: 'basic', open: true },
      'plan',
      '"basic" is retired for good.',
    )
    .when(until(30))
    .then(
      // The first batch has 2 of its 31 days left, of 700,000.
      { type: 'batch-closed', day: 30, customers: 100, refundCents: 45_161 },
      { type: 'bill-raised', dueDay: 45, transfers: [moved('credits-owed', 'payables', 45_161)] },
      { type: 'exit-completed', day: 30 },
    );
  expect(story.facts('batch-closed')).toHaveLength(8);
  expect(story.notices('position').at(-1)).toMatchObject({ customers: 0, mrrCents: 0 });
});

test('a batch with failed charges closes once they have settled', () => {
  // The last renewal is on day 25, and its retries take 21 days.
  given(quiet, onlyCohort(), cardsFail(500_000), exits)
    .when(retire, until(60))
    .then({ type: 'exit-completed', day: 47 });
});

test('a segment that is left converts nobody more', () => {
  const story = given(quiet, allConvert, exits).when(leave('mobile'), until(22));
  expect(new Set(story.facts('batch-started').map(({ segment }) => segment))).toEqual(
    new Set(['teams']),
  );
});

test("a tier's contracts end with a remedy, and what they prepaid goes back", () => {
  // On day 35, 55 of the 90 days that acme has paid for are left.
  given(acme, exits)
    .when(until(5), leave('midsize'), until(35))
    .then(
      { type: 'contract-ended', day: 35, reason: 'exit', unearnedCents: 550_000 },
      { type: 'bill-raised', subject: 'refund/acme', amountCents: 550_000, dueDay: 50 },
      { type: 'bill-raised', subject: 'one-off/acme', amountCents: 360_000, dueDay: 50 },
    );
});

test("a tier's open deals are dropped, and no lead comes again", () => {
  given(selling(), exits)
    .when(until(4), offer(3_000_000))
    .when(leave('midsize'), until(40))
    .then({ type: 'deal-closed', subject: LEAD, day: 4, outcome: 'dropped' })
    .thenNo({ type: 'lead-arrived' });
});
