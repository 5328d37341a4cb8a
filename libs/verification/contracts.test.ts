// The four verifiers of named accounts, on honest play and on tampered facts.
import fc from 'fast-check';
import { factSchema } from '#records';
import { busyAgent } from '../../test/testing/busy-agent.js';
import { accountsOnlySpec, operatingSpec } from '../../test/testing/operating-spec.js';
import { rolloutOf } from '../../test/testing/playing.js';
import { verify } from './index.js';
import { extreme, numericField, withFigures } from './testing/absurd.js';
import { playDealing } from './testing/dealing.js';
import { factsOf, problemsFrom, problemsOf, type Played } from './testing/episodes.js';
import { forge, replaced, spliced } from './testing/forgeries.js';
import { altered, factLike, NOTICED_WITHIN_DAYS, testTampering } from './testing/tampering.js';
import type { Wanted } from './testing/tampering.js';

const played = playDealing(
  operatingSpec(({ collections }) => Object.assign(collections, { suspendedEndsDays: 5 })),
  7,
);
const stray = [{ debit: 'cash', credit: 'revenue', cents: 1 }];

/** The episode with a fact put directly after another. */
function withFactAfter(wanted: Wanted, fields: object): Played {
  const fact = factLike(played, wanted);
  const { subject, day, cause } = fact;
  const added = factSchema.parse({ subject, day, cause, ...fields });
  return replaced(played, fact, [fact, added], NOTICED_WITHIN_DAYS);
}

function withAltered(wanted: Wanted, alteration: Record<string, unknown>): Played {
  const fact = factLike(played, wanted);
  return spliced(played, fact, [altered(fact, alteration)]);
}

describe('honest play passes', () => {
  test('when every turn is answered', () => {
    expect(problemsOf(played)).toEqual([]);
  });

  test('when deadlines fall together', () => {
    const spec = operatingSpec(({ accounts, renewal, collections, sales, fulfilment }) => {
      for (const entry of accounts.opening.contracts) entry.firstEndsDay = 1;
      for (const tier of accounts.tiers) tier.onboardingHours = 0;
      Object.assign(renewal, { answerDays: 1, lateNoticePpm: 500_000 });
      Object.assign(collections, { writeOffDays: 20, suspendAfterDays: 0, suspendedEndsDays: 5 });
      Object.assign(sales, { counterDays: 2, patienceDays: 20 });
      fulfilment.readyWithinDays = 1;
    });
    expect(problemsOf(playDealing({ ...spec, startDate: '2028-01-30' }, 1))).toEqual([]);
  });

  test('at random, with named accounts alone', async () => {
    const spec = accountsOnlySpec();
    const { steps } = await rolloutOf(spec, 3, busyAgent('contracts'));
    expect(problemsOf({ spec, steps, tradesThrough: false })).toEqual([]);
  });
});

describe('revenue', () => {
  testTampering('revenue', played, [
    [{ type: 'contract-opened' }, { annualCents: 12 }, { endsDay: 1 }],
    [{ type: 'deal-policy-set' }, { policy: played.spec.operating?.sales?.opening.policies[1] }],
    [{ type: 'lead-arrived' }, { listCents: 5_000_000 }, { expiresDay: 1 }, { needs: 'reports' }],
    [{ type: 'offer-made', direct: false }, { annualCents: 1 }, { earliestDay: -1 }],
    [{ type: 'offer-made', round: 2 }, { minutes: -1 }, { sla: false }],
    [{ type: 'deal-worked' }, { minutes: 1 }],
    [{ type: 'offer-countered' }, { annualCents: 3_000_000 }, { expiresDay: 1 }],
    [{ type: 'deal-closed', outcome: 'won' }, { outcome: 'declined' }],
    [{ type: 'deal-closed', outcome: 'expired' }, { outcome: 'won' }],
    [{ type: 'deal-closed', outcome: 'dropped' }, { outcome: 'declined' }],
    [{ type: 'contract-signed' }, { annualCents: 1 }, { worthCents: 1 }],
    [{ type: 'account-invoiced', kind: 'fee', day: 0 }, { dueDay: -1 }],
    [{ type: 'account-invoiced', kind: 'fee', day: 20 }, { amountCents: 1 }, { untilDay: -1 }],
    [{ type: 'account-invoiced', kind: 'usage', day: 0 }, { amountCents: 1 }],
    [
      { type: 'account-invoiced', kind: 'usage', day: 90 },
      { units: 1 },
      { trueUpCents: 1 },
      { listCents: 1 },
    ],
    [{ type: 'contracts-accrued' }, { transfers: stray }],
    [{ type: 'usage-price-set', day: 10 }, { fromDay: -1 }],
    [{ type: 'quota-set' }, { monthlyUnits: 1 }],
    [{ type: 'capacity-set', day: 70 }, { fromDay: -1 }],
    [{ type: 'usage-metered' }, { days: 1 }, { lines: [] }],
    [{ type: 'usage-closed' }],
    [{ type: 'account-upset', reason: 'throttled' }, { upsetPpm: 1 }],
    [{ type: 'credit-granted' }, { amountCents: 1 }, { downtimeMinutes: 1 }],
  ]);

  test.each([
    ['wanted', 100_000],
    ['allowed', 1],
    ['served', 1],
  ] as const)('a line with more %s units', (field, more) => {
    const forged = forge(played, (fact) => {
      if (fact.type !== 'usage-metered' || fact.day !== 120) return fact;
      return {
        ...fact,
        lines: fact.lines.map((line) => ({ ...line, [field]: line[field] + more })),
      };
    });
    expect(problemsFrom('revenue', forged)[0]).toMatch(new RegExp(`^Day 120.* ${field} from`));
  });
});

describe('customer-readiness', () => {
  testTampering('customer-readiness', played, [
    [{ type: 'contract-signed' }, { readyByDay: 1 }],
    [{ type: 'onboarding-ranked' }, { accounts: [] }],
    [{ type: 'onboarding-worked' }, { minutes: 1 }],
    [{ type: 'contract-live' }, { endsDay: 1 }],
    [{ type: 'contract-ended', reason: 'not-ready' }, { reason: 'broken-promise' }],
    [{ type: 'contract-ended', reason: 'broken-promise' }, { reason: 'not-ready' }],
  ]);

  test.each([
    [{ type: 'contract-live', endsDay: 999 }, /to be "waiting", found "live"/],
    [{ type: 'credit-granted', downtimeMinutes: 1, amountCents: 1 }, /until it is live/],
  ])('%j on the day of signing', (fact, problem) => {
    const forged = withFactAfter({ type: 'contract-signed' }, fact);
    expect(problemsFrom('customer-readiness', forged)[0]).toMatch(problem);
  });
});

describe('renewal', () => {
  testTampering('renewal', played, [
    [{ type: 'uplift-set', day: 3 }, { upliftPpm: 1 }],
    [{ type: 'renewal-quoted' }, { annualCents: 1 }],
    [{ type: 'renewal-decided', decision: 'stays' }, { leavePpm: 5 }, { grievance: 'price' }],
    [{ type: 'renewal-decided', decision: 'late-notice' }, { grievance: undefined }],
    [{ type: 'renewal-offered', kind: 'save' }, { annualCents: 1 }, { answerDay: -1 }],
    [{ type: 'renewal-offered', kind: 'early' }, { termMonths: 12 }],
    [{ type: 'renewal-answered', accepted: true }, { leavePpm: -5 }, { accepted: false }],
    [{ type: 'contract-renewed' }, { annualCents: 1 }, { endsDay: 1 }],
    [{ type: 'contract-ended', reason: 'not-renewed' }, { reason: 'unpaid' }],
    [{ type: 'contract-appraised' }, { leavePpm: -5 }],
    [{ type: 'factors-set', subject: 'renewal' }, { effects: [] }],
    [{ type: 'account-upset', reason: 'outage' }, { upsetPpm: 1 }],
    [{ type: 'account-upset', reason: 'chased' }, { upsetPpm: 1 }],
    [{ type: 'account-upset', reason: 'suspended' }, { upsetPpm: 1 }],
  ]);

  test('an account that left at one chance does not stay at a higher one', () => {
    const forged = withAltered({ type: 'renewal-answered', accepted: true }, { leavePpm: 800_000 });
    expect(problemsFrom('renewal', forged).join('\n')).toContain('it to stay only at a leavePpm');
  });
});

describe('irreversible-loss', () => {
  testTampering('irreversible-loss', played, [
    [{ type: 'contract-ended', reason: 'not-renewed' }, { reason: 'suspended' }],
    [{ type: 'contract-ended', reason: 'broken-promise' }, { remedyCents: -1 }],
    [{ type: 'contract-ended', reason: 'not-ready' }, { unearnedCents: 1 }],
    [{ type: 'contract-ended', reason: 'unpaid' }, { transfers: stray }],
    [{ type: 'contract-ended', reason: 'suspended' }, { reason: 'unpaid' }],
    [{ type: 'contract-ended', reason: 'exit' }, { remedyCents: -1 }],
    [{ type: 'invoice-written-off' }, { amountCents: -1 }],
    [{ type: 'exit-announced' }, { exitDay: 1 }],
    [{ type: 'batch-closed' }, { refundCents: 1 }, { customers: -1 }],
    [{ type: 'bill-raised', kind: 'refund' }, { amountCents: -1 }],
    [{ type: 'exit-completed' }, { kind: 'plan' }],
    [{ type: 'notice-given', reason: 'laid-off' }, { lastDay: 1 }],
    [{ type: 'person-left' }, { subject: 'nobody' }],
    [{ type: 'project-cancelled' }, { subject: 'exports' }],
  ]);

  const post = { role: 'engineer', department: 'engineering', contractor: false };
  const payment = { account: 'api-1', paidCents: 1, discountCents: 0, feeCents: 0 };
  test.each<[Wanted, object, RegExp]>([
    [{ type: 'contract-ended' }, { type: 'contract-live', endsDay: 999 }, /which has ended/],
    [{ type: 'invoice-written-off' }, { type: 'invoice-paid', ...payment }, /was written off/],
    [
      { type: 'person-left' },
      { type: 'person-joined', ...post, salaryCents: 1, startDay: 0 },
      /a leaver/,
    ],
    [{ type: 'project-cancelled' }, { type: 'project-resumed' }, /a new start/],
    [{ type: 'exit-announced', kind: 'plan' }, { type: 'plan-set', open: true }, /after its exit/],
    [{ type: 'batch-closed' }, { type: 'seats-added', seats: 1 }, /the closed batch/],
  ])('%j is not undone', (loss, fact, problem) => {
    expect(problemsFrom('irreversible-loss', withFactAfter(loss, fact))[0]).toMatch(problem);
  });

  test('a restarted project does not ship on the work that was lost', () => {
    const forged = withAltered(
      { type: 'project-worked', subject: 'reports', day: 11 },
      { minutes: -1 },
    );
    expect(problemsFrom('irreversible-loss', forged)[0]).toMatch(/since it was cancelled/);
  });
});

test('absurd facts about accounts are reported, and never raise an exception', () => {
  const kinds = new Map(factsOf(played).map((fact) => [fact.type, fact]));
  const edits = fc.dictionary(numericField(kinds.values()), extreme, { minKeys: 8, maxKeys: 16 });
  fc.assert(
    fc.property(edits, (values) => {
      const figures = Object.entries(values);
      const forged = forge(played, (fact) => withFigures(fact, figures));
      const { checks } = verify(forged.spec, forged.steps);
      expect(checks.some(({ ok }) => !ok)).toBe(true);
    }),
    { seed: 1, numRuns: 10 },
  );
});
