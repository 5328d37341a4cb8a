import { readdirSync } from 'node:fs';
import { errorAnswer, STAND_IN_KEY } from '../../libs/agents/model/testing/stand-in.js';
import type { Script, StandIn } from '../../libs/agents/model/testing/stand-in.js';
import { useStandIn } from '../../libs/agents/model/testing/use-stand-in.js';
import { advancing } from './testing/advancing.js';
import { SMALL, WarmUser } from './testing/user.js';

const patient: Script = () => ({ ...advancing(30), reasoning: 'Nothing needs doing.' });

function against({ model, baseUrl }: StandIn): string[] {
  return ['dip', '-m', model, '--base-url', baseUrl, '--seeds', '1', ...SMALL];
}

test('a missing key registers nothing', async () => {
  const standIn = await useStandIn('openai', patient);
  const user = new WarmUser();
  const { code, stderr } = await user.run('run', ...against(standIn));
  expect([code, readdirSync(user.home), standIn.requests]).toEqual([2, [], []]);
  expect(stderr).toContain('OPENAI_API_KEY');
});

test('a refused trial call registers nothing', async () => {
  const trial = errorAnswer(400, 'This model has no tools');
  const standIn = await useStandIn('openai', patient, { trial });
  const user = new WarmUser(standIn.env);
  const { code, stderr } = await user.run('run', ...against(standIn), '-o', 'out');
  expect([code, readdirSync(user.home)]).toEqual([2, []]);
  expect(stderr).toContain('This model has no tools');
});

test('a model plays with a key from .env; its prompt and tokens are recorded, and the key is not', async () => {
  const standIn = await useStandIn('openai', patient);
  const user = new WarmUser();
  user.write('.env', `OPENAI_API_KEY=${STAND_IN_KEY}\n`);
  user.write('prompt.txt', 'Be frugal.');
  const { code, report, stderr } = await user.fresh.campaign(
    ...against(standIn),
    '--prompt',
    'prompt.txt',
  );

  const replies = standIn.requests.length - 1;
  expect([code, standIn.refusals]).toEqual([0, []]);
  expect(report).toMatchObject({
    agent: 'model',
    model: standIn.model,
    track: 'metered',
    usage: { totalTokens: 200 * replies, reasoningTokens: 20 * replies, turns: replies },
    cases: [{ ending: 'horizon' }],
  });
  expect(standIn.requests.at(-1)?.system).toContain('Be frugal.');
  expect(user.lines('out/campaign.jsonl')[0]).toMatchObject({ agent: { prompt: 'Be frugal.' } });
  expect((await user.run('show', 'out', '1')).stdout).toContain('| Nothing needs doing.');

  expect([stderr, ...Object.values(user.files('out'))].join()).not.toContain(STAND_IN_KEY);
  expect(stderr).not.toContain('.env');
});

test('a spent token budget fails the case', async () => {
  const standIn = await useStandIn('openai', patient);
  const { code, report } = await new WarmUser(standIn.env).campaign(
    ...against(standIn),
    '--token-limit',
    '300',
  );
  expect(code).toBe(0);
  expect(report.cases).toMatchObject([
    { status: 'failed', ending: 'budget', usage: { totalTokens: 400, turns: 1 } },
  ]);
});

test("a provider's failure is errored, exits 1 and leaves the episode open", async () => {
  const standIn = await useStandIn('openai', () => errorAnswer(402, 'No credit is left'));
  const user = new WarmUser(standIn.env);
  const { code, report } = await user.campaign(...against(standIn));
  expect(code).toBe(1);
  expect(report).toMatchObject({
    counts: { errored: 1 },
    passRate: { value: 0 },
    cases: [{ status: 'errored', ending: 'error', journalHash: null }],
  });
  const verified = await user.json('verify', 'out', ...SMALL);
  expect(verified).toMatchObject({ code: 1, document: { assurance: 'self-reported' } });
});
