import type { z } from 'zod';
import { playbookSchema, type Commitment, type Trigger } from '#protocol';
import { onDay, steady, type Terms } from '../../engine/testing/terms.js';
import { played } from '../testing/rollout-seat.js';
import { referenceAgent } from './reference-agent.js';

type Playbook = z.input<typeof playbookSchema>;

// Reviews fall on days 0, 10, 20 and 30.
const company: Terms = [
  steady,
  { horizonDays: 40 },
  onDay(12, { type: 'note', text: 'An outage.' }),
];
const signals: Playbook['signals'] = {
  outages: { table: 'notes', where: [{ field: 'text', op: 'contains', value: 'outage' }] },
  news: { table: 'notes', lastDays: 8 },
  customers: { table: 'batches', sum: 'customers' },
  seats: { table: 'batches', sum: 'seats', per: 'customers' },
  failures: { table: 'invoices', sum: 'failed', per: 'charges' },
};
const guarantee = (days: number): Commitment => ({ type: 'set-guarantee', days });
const follower = (rules: Playbook['rules']) =>
  referenceAgent(playbookSchema.parse({ reviewDays: 10, signals, rules }));

test.each<[Trigger, number[]]>([
  [{ fromDay: 10 }, [10]],
  [{ signal: 'outages', op: 'gte', value: 1 }, [20]],
  // By day 20, a note of day 12 is no longer within the last 8 days.
  [{ signal: 'news', op: 'gte', value: 1 }, []],
  [{ signal: 'customers', op: 'gte', value: 1840 }, [0]],
  // 5,440 seats for 1,840 customers.
  [
    {
      all: [
        { signal: 'seats', op: 'gt', value: 2.95 },
        { signal: 'seats', op: 'lt', value: 2.96 },
      ],
    },
    [0],
  ],
  // On day 0 there are no charges to divide by.
  [{ signal: 'failures', op: 'lt', value: 1 }, [10]],
  [{ all: [{ fromDay: 5 }, { fromDay: 25 }] }, [25]],
  [{ any: [{ fromDay: 25 }, { fromDay: 5 }] }, [10]],
  [{ not: { fromDay: 0 } }, []],
])('a rule for %j is followed on days %j', async (when, days) => {
  const { accepted } = await played(
    follower([{ id: 'rule', when, commit: [guarantee(7)] }]),
    company,
  );
  expect(accepted.map(([day]) => day)).toEqual(days);
});

test('a later rule wins its lever for as long as it holds', async () => {
  const when = { all: [{ fromDay: 10 }, { not: { fromDay: 30 } }] };
  const rules = [
    { id: 'usual', commit: [guarantee(7)] },
    { id: 'special', when, commit: [guarantee(21)] },
  ];
  expect((await played(follower(rules), company)).accepted).toEqual([
    [0, guarantee(7)],
    [10, guarantee(21)],
    [30, guarantee(7)],
  ]);
});

test('a rule can wait until another has been followed', async () => {
  const rules = [
    { id: 'first', when: { fromDay: 10 }, commit: [guarantee(7)] },
    { id: 'second', when: { followed: 'first' }, commit: [guarantee(21)] },
  ];
  expect((await played(follower(rules), company)).accepted).toEqual([
    [10, guarantee(7)],
    [20, guarantee(21)],
  ]);
});

test('a refused move holds up no other, and is tried again; an urgent notice adds a review', async () => {
  const open = { type: 'set-plan', plan: 'pro', open: true } as const;
  const start = { type: 'start-project', project: 'reports' } as const;
  const { accepted, stops } = await played(
    follower([{ id: 'launch', commit: [open, start] }]),
    company,
  );
  expect(accepted).toEqual([
    [0, start],
    [14, open],
  ]);
  expect(stops).toEqual([10, 14, 20, 30, 40]);
});

test('a headcount counts vacancies, cancels them before laying off, and replaces leavers', async () => {
  const rules = [
    { id: 'grow', headcount: { engineer: 6 } },
    { id: 'shrink', when: { fromDay: 20 }, headcount: { engineer: 3 } },
  ];
  const resignation = onDay(25, { type: 'resign', role: 'engineer', count: 1 });
  const move = (type: string, count: number) => ({ type, role: 'engineer', count });
  expect((await played(follower(rules), [company, resignation])).accepted).toEqual([
    [0, move('hire', 2)],
    [20, move('cancel-hiring', 2)],
    [20, move('lay-off', 1)],
    [25, move('hire', 1)],
  ]);
});

test('it takes over on any day, and finds what is in force past the first page', async () => {
  const agent = follower([{ id: 'rule', commit: [guarantee(7)] }]);
  const { accepted, stops } = await played(agent, company, (rollout) => {
    for (let count = 0; count < 100; count += 1)
      rollout.call('commit', { commitments: [guarantee(1)] });
    rollout.call('commit', { commitments: [guarantee(7)] });
    rollout.call('advance', { days: 13 });
  });
  expect(accepted).toHaveLength(101);
  expect(stops).toEqual([13, 20, 30, 40]);
});

test('a signal on a field that does not exist is a fault, not a reading of 0', async () => {
  const rules = [{ id: 'rule', when: { signal: 'typo', op: 'gt', value: 0 } }];
  const playbook = { reviewDays: 10, signals: { typo: { table: 'batches', sum: 'seat' } }, rules };
  await expect(played(referenceAgent(playbookSchema.parse(playbook)))).rejects.toThrow(
    /^query was refused: sum: Choose from: .*seats/,
  );
});
