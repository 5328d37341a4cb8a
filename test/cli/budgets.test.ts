// Limits on what a model may spend, and the estimate of it.
import { readdirSync } from 'node:fs';
import type { CampaignEstimate, Report } from '#evaluation';
import { errorAnswer, STAND_IN_KEY } from '../../libs/agents/model/testing/stand-in.js';
import type { StandIn } from '../../libs/agents/model/testing/stand-in.js';
import { useStandIn } from '../../libs/agents/model/testing/use-stand-in.js';
import { advancing } from './testing/advancing.js';
import { SMALL, WarmUser, type User } from './testing/user.js';

/** At these prices a reply costs 100 × 2 + 50 × 1 + 50 × 15 = 1,000 micro-dollars. */
function customer({ model, baseUrl, env }: StandIn) {
  const user = new WarmUser(env);
  user.write('prices.json', JSON.stringify({ [model]: { input: 2, cacheRead: 1, output: 15 } }));
  const unpriced = ['dip', '-m', model, '--base-url', baseUrl, ...SMALL];
  return { user, unpriced, priced: [...unpriced, '--prices', 'prices.json'] };
}

function costIn(user: User): number {
  const costs = user.read('out/campaign.jsonl').match(/(?<="costMicrodollars":)\d+/g) ?? [];
  return costs.reduce((sum, cost) => sum + Number(cost), 0);
}

test('H4: a cost limit without a price is refused, before any request', async () => {
  const standIn = await useStandIn('openai', []);
  const { user, unpriced } = customer(standIn);
  const { code, stderr } = await user.run('run', ...unpriced, '--campaign-cost-limit', '5');
  expect([code, readdirSync(user.home), standIn.requests]).toEqual([2, ['prices.json'], []]);
  expect(stderr).toContain('--prices');
});

test('a dry run needs no key, writes nothing and calls no provider', async () => {
  const standIn = await useStandIn('openai', []);
  const { user, priced } = customer({ ...standIn, env: {} });
  const { code, document } = await user.json(
    'run',
    ...priced,
    '--dry-run',
    '--campaign-cost-limit',
    '0.01',
  );
  expect([code, readdirSync(user.home), standIn.requests]).toEqual([0, ['prices.json'], []]);
  const { registered, estimate, high, stopsEarly } = document as CampaignEstimate;
  expect([registered, high.turns]).toEqual([4, 4 * 300]);
  // The reference reviews 18 times in 120 days.
  expect(estimate.turns).toBeGreaterThanOrEqual(4 * 18);
  expect(high.costMicrodollars).toBeGreaterThan(estimate.costMicrodollars ?? Infinity);
  expect(stopsEarly).toContain('$0.01');
});

test("cases at once pass the campaign's cost limit by at most a reply each; a case's own fails it", async () => {
  const standIn = await useStandIn('openai', () => advancing(1));
  const { user, priced } = customer(standIn);
  const limits = ['--campaign-cost-limit', '0.006', '--cost-limit', '0.01'];
  const { code, report, stderr } = await user.campaign(
    ...priced,
    '--seeds',
    '1-3',
    '-n',
    '2',
    ...limits,
  );
  const replies = standIn.requests.length - 1;
  expect([code, costIn(user)]).toEqual([1, 1000 * replies]);
  expect([7, 8]).toContain(replies);
  expect(report.counts).toMatchObject({ passed: 0, failed: 0, errored: 0 });
  expect(report.cases[2]?.status).toBe('unlaunched');
  expect(stderr).toMatch(/limit of \$0.006 was reached.*worldseq resume out --corpus/s);

  const resumed = await user.json(
    'resume',
    'out',
    '-n',
    '1',
    '--campaign-cost-limit',
    '1',
    ...SMALL,
  );
  expect(resumed.code).toBe(0);
  // H5: each case stops at its eleventh reply, however many attempts they came in.
  const spent = { status: 'failed', ending: 'budget', usage: { totalTokens: 2200 } };
  expect((resumed.document as Report).cases).toMatchObject([spent, spent, spent]);
  expect(costIn(user)).toBe(33_000);
});

test('H3, H6, H11: an exhausted quota stops the campaign, which goes on once there is credit', async () => {
  let credit = 6;
  const broke = errorAnswer(429, `No credit for ${STAND_IN_KEY}`, 'insufficient_quota');
  const standIn = await useStandIn('openai', () => (credit-- > 0 ? advancing(30) : broke));
  const { user, priced } = customer(standIn);
  const { code, report, stderr } = await user.campaign(...priced, '--seeds', '1-3', '-n', '1');
  expect([code, credit]).toEqual([1, -1]);
  expect(report).toMatchObject({ registered: 3, complete: false });
  expect(report.cases).toMatchObject([
    { ending: 'horizon' },
    { status: 'errored', days: 60, journalHash: null },
    { status: 'unlaunched' },
  ]);
  expect(user.lines('out/campaign.jsonl').at(-1)).toMatchObject({
    kind: 'stopped',
    cause: 'quota',
  });

  credit = 6;
  const resumed = await user.json('resume', 'out', '-n', '1', ...SMALL);
  expect(resumed).toMatchObject({ code: 0, document: { usage: { totalTokens: 12 * 200 } } });

  const written = [stderr, resumed.stdout, ...Object.values(user.files('out'))].join();
  expect(written).toContain('No credit for');
  expect(written).not.toContain(STAND_IN_KEY);
});
