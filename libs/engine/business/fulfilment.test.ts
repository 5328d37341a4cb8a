import {
  LEAD,
  needingReports,
  offer,
  opensWith,
  regulated,
  selling,
} from '../testing/operating.js';
import { given, moved, runOff, until } from '../testing/story.js';
import { onDay, type Terms } from '../testing/terms.js';

const start = { type: 'start-project', project: 'reports' } as const;

/** Signed on day 12, at 3,000,000 a year, so that the remedy is 600,000. */
function signed(terms: Terms, promiseDay?: number) {
  return given(terms).when(until(4), offer(3_000_000, promiseDay ? { promiseDay } : {}), until(12));
}

test('an account is neither invoiced nor counted until its onboarding is done', () => {
  const story = signed(selling()).when(until(17)).thenNo({ type: 'account-invoiced' });
  expect(story.notices('position').at(-1)).toMatchObject({ customers: 0, mrrCents: 0 });
  story
    .when(until(18))
    .then(
      { type: 'contract-live', endsDay: 383 },
      { type: 'account-invoiced', amountCents: 250_000, untilDay: 49 },
    );
  expect(story.facts('onboarding-worked')).toMatchObject(
    [13, 14, 15, 18].map((day) => ({ day, minutes: 240 })),
  );
});

test('scarce onboarding time goes to those who are ranked first', () => {
  const second = 'midsize-d4-2';
  const rank = (...accounts: string[]) => ({ type: 'rank-onboarding' as const, accounts });
  given(selling(), { operating: { fulfilment: { dailyHoursPerAccount: 16 } } })
    .when(until(4), offer(3_000_000), offer(3_000_000, { account: second }), until(12))
    .thenRefuses(rank('x'), 'accounts', '"x" is not a signed account that waits.')
    .thenRefuses(rank(LEAD, LEAD), 'accounts', 'Name each account once.')
    .when(rank(second), until(14))
    .then(
      { type: 'contract-live', subject: second, day: 13 },
      { type: 'contract-live', subject: LEAD, day: 14 },
    );
});

test('a promise is kept by shipping, even on its last day', () => {
  signed(needingReports, 26)
    .then({ type: 'contract-signed', promise: { project: 'reports', byDay: 26 }, readyByDay: 71 })
    .when(start, until(26))
    .then({ type: 'project-shipped', day: 26 }, { type: 'contract-live', day: 26 });
});

describe('W6: a promise settles at its date', () => {
  test.each([
    ['unstarted', []],
    ['a day from done', [start]],
  ])('when its project is %s', (_state, moves) => {
    signed(needingReports, 25)
      .when(...moves, until(60))
      .then(
        { type: 'contract-ended', day: 25, reason: 'broken-promise', remedyCents: 600_000 },
        {
          type: 'bill-raised',
          day: 25,
          dueDay: 40,
          transfers: [moved('one-off', 'payables', 6e5)],
        },
        { type: 'bill-paid', subject: `one-off/${LEAD}`, day: 40 },
      )
      .thenNo({ type: 'account-invoiced' });
  });

  test('when that is in the run-off', () => {
    signed([needingReports, { horizonDays: 20 }], 100)
      .when(until(20), runOff)
      .then({ type: 'contract-ended', day: 100, reason: 'broken-promise', remedyCents: 600_000 });
  });
});

test.each<[string, Terms]>([
  ['onboarding', opensWith('support', { support: 1_000_000 })],
  ['its certification', [regulated, onDay(1, { type: 'revoke', certification: 'soc2' })]],
])('W6: an account that lacks %s for 45 days leaves with its remedy', (_what, terms) => {
  signed([selling(), terms])
    .when(until(57))
    .then({ type: 'contract-ended', day: 57, reason: 'not-ready', remedyCents: 600_000 })
    .thenNo({ type: 'contract-live' });
});
