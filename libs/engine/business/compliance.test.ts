import { acme, opensWith, quiet, regulated, sections } from '../testing/operating.js';
import { given, until } from '../testing/story.js';
import { allConvert, onDay } from '../testing/terms.js';

const company = [quiet, sections('compliance')];
const audit = (certification: string) => ({ type: 'start-audit', certification }) as const;
const revoked = onDay(1, { type: 'revoke', certification: 'soc2' });

test('an audit is billed, observed and reported, and what it grants runs out', () => {
  given(company)
    .when(audit('soc2'))
    .then(
      { type: 'audit-started', observedUntilDay: 30, endsDay: 40 },
      { type: 'bill-raised', amountCents: 2_500_000, dueDay: 1 },
    )
    .thenRefuses(audit('soc2'), 'certification', 'Its audit is already under way.')
    .when(until(406))
    .then({ type: 'certification-granted', day: 40, untilDay: 405 })
    .thenNo({ type: 'certification-lapsed', day: 151 })
    .then({ type: 'certification-lapsed', day: 406 });
});

test('poor quality fails an audit within its window, and not after it', () => {
  // Without upkeep, quality is (29/30)⁴ = 87% after the fourth working day.
  given(company, opensWith('engineering', { projects: 1_000_000 }))
    .when(audit('soc2'), until(40))
    .then({ type: 'audit-failed', day: 7 })
    .thenNo({ type: 'certification-granted' });
  const stop = {
    type: 'allocate',
    department: 'engineering',
    sharesPpm: { projects: 1e6 },
  } as const;
  given(company)
    .when(audit('soc2'), until(29), stop, until(40))
    .then({ type: 'certification-granted', day: 40 });
});

test('a tier without its certification neither pays nor renews', () => {
  given(acme, regulated, revoked)
    .when(until(90))
    .then(
      { type: 'certification-lapsed', day: 1, cause: 'day-1' },
      { type: 'renewal-decided', leavePpm: 1_000_000, decision: 'notice' },
      { type: 'contract-ended', day: 90 },
    )
    .thenNo({ type: 'invoice-paid' });
});

test('it pays on the day that the certification is back', () => {
  given(acme, regulated, revoked)
    .when(audit('soc2'), until(45))
    .then({ type: 'invoice-paid', day: 40 }, { type: 'renewal-decided', decision: 'stays' });
});

test('a segment cannot buy until its certification, and the project for that, are done', () => {
  const story = given(company, allConvert)
    .thenRefuses(audit('privacy'), 'certification', 'Ship the project "reports" first.')
    .when({ type: 'start-project', project: 'reports' }, until(14), audit('privacy'), until(60))
    .then({ type: 'certification-granted', subject: 'privacy', day: 34, untilDay: 94 });
  const firstDay = (wanted: string) =>
    story.facts('batch-started').find(({ segment }) => segment === wanted)?.day;
  // The first trials start on Monday, day 39, and end on 22 February.
  expect([firstDay('teams'), firstDay('mobile')]).toEqual([1, 53]);
});
