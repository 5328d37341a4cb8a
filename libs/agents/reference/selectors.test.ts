import type { z } from 'zod';
import { playbookSchema } from '#protocol';
import { ACME, contracts, LEAD, leaving, selling } from '../../engine/testing/operating.js';
import { onDay, type Terms } from '../../engine/testing/terms.js';
import { played } from '../testing/rollout-seat.js';
import { referenceAgent } from './reference-agent.js';

type Rule = z.input<typeof playbookSchema>['rules'][number];

/** What is accepted under one rule, with reviews on every tenth day. */
async function followed(rule: Omit<Rule, 'id'>, company: Terms, horizonDays: number) {
  const playbook = playbookSchema.parse({ reviewDays: 10, rules: [{ id: 'rule', ...rule }] });
  return (await played(referenceAgent(playbook), [company, { horizonDays }])).accepted;
}

const three = contracts(
  { ...ACME, id: 'small', annualCents: 1_200_000 },
  { ...ACME, id: 'large', annualCents: 9_600_000 },
  ACME,
);

test('each aims at the first rows of its table, and at the next once those are dealt with', async () => {
  const save = { type: 'offer-save', account: 'any', discountPpm: 0 } as const;
  const where = [{ field: 'renewal', op: 'eq' as const, value: 'notice' }];
  const each = { table: 'accounts', where, orderBy: '-annualCents', limit: 2 } as const;
  expect(await followed({ each, commit: [save] }, [three, leaving(1_000_000)], 70)).toEqual([
    [45, { ...save, account: 'large' }],
    [45, { ...save, account: 'acme' }],
    [50, { ...save, account: 'small' }],
  ]);
});

test('it names an account once for many rows, obeys when, and tries again after a refusal', async () => {
  const chase = { type: 'chase', account: 'any' } as const;
  const where = [{ field: 'status', op: 'eq' as const, value: 'overdue' }];
  const company = [
    contracts({ ...ACME, billingMonths: 1, firstEndsDay: 365 }, { ...ACME, id: 'late' }),
    onDay(1, { type: 'trouble-payer', target: 'midsize', trouble: 'slow' }),
  ];
  const each = { table: 'receivables', where, orderBy: 'account', limit: 2 } as const;
  // By day 70 acme has two overdue invoices, and a chase needs 14 days of rest.
  const accepted = await followed({ when: { fromDay: 70 }, each, commit: [chase] }, company, 95);
  expect(accepted).toEqual(
    [70, 90].flatMap((day) => ['acme', 'late'].map((account) => [day, { ...chase, account }])),
  );
});

test('it fills a list of accounts too', async () => {
  const policy = { tier: 'midsize', pricePpm: 1e6, floorPpm: 1e6, sla: false, promiseDays: 0 };
  const policies = [{ ...policy, termMonths: 12, billingMonths: 1 } as const];
  const slow = { sales: { opening: { policies } }, fulfilment: { dailyHoursPerAccount: 1 } };
  const rank = { type: 'rank-onboarding' as const, accounts: ['any'] };
  const rule = { each: { table: 'accounts', limit: 1 } as const, commit: [rank] };
  expect(await followed(rule, [selling(), { operating: slow }], 25)).toEqual([
    [20, { ...rank, accounts: [LEAD] }],
  ]);
});
