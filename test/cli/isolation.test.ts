import { once } from 'node:events';
import { appendFileSync, copyFileSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { IMAGE, MockDocker } from '../../libs/agents/docker/testing/mock-docker.js';
import { errorAnswer, STAND_IN_KEY } from '../../libs/agents/model/testing/stand-in.js';
import { useStandIn } from '../../libs/agents/model/testing/use-stand-in.js';
import { withSandboxedPython } from '../../libs/agents/sandbox/testing/with-bubblewrap.js';
import { advancing } from './testing/advancing.js';
import { MAIN, SMALL, WarmUser } from './testing/user.js';

const ONE_CASE = ['dip', '--seeds', '1', ...SMALL];

test.each([
  ['sandbox:ceo.sh', 'bwrap is not on PATH'],
  [`docker:${IMAGE}`, 'docker is not on PATH'],
  ['remote', 'Give --server'],
])('where %s cannot be run as asked, nothing is registered', async (agent, message) => {
  const user = new WarmUser({ PATH: '/nowhere' });
  user.write('ceo.sh', '');
  const { code, stderr } = await user.run('run', ...ONE_CASE, '-a', agent);
  expect([code, readdirSync(user.home)]).toEqual([2, ['ceo.sh']]);
  expect(stderr).toContain(message);
});

withSandboxedPython('the brokered example (skipped without bwrap and /usr/bin/python3)', () => {
  async function scaffold(script: Parameters<typeof useStandIn>[1]) {
    const standIn = await useStandIn('anthropic', script);
    const user = new WarmUser(standIn.env);
    copyFileSync('docs/examples/brokered.py', user.path('ceo.py'));
    const agent = ['-a', 'sandbox:ceo.py', '-m', standIn.model, '--base-url', standIn.baseUrl];
    return { ...standIn, user, options: [...ONE_CASE, ...agent] };
  }

  test('H6, H10: it stops for a quota, and resumes from its own copy in a moved folder', async () => {
    let asked = 0;
    const reply = advancing(30);
    const calls = [{ tool: 'notebook', input: { notes: 'Steady.' } }, ...reply.calls];
    const { user, options, model, refusals } = await scaffold(() =>
      ++asked === 2 ? errorAnswer(402, 'No credit.') : { ...reply, calls },
    );
    const first = await user.campaign(...options);
    expect([first.code, first.report.complete]).toEqual([1, false]);
    expect(user.read('out/campaign.jsonl')).not.toMatch(new RegExp(`${user.home}|${STAND_IN_KEY}`));

    renameSync(user.path('out'), user.path('moved'));
    appendFileSync(user.path('moved/agent/ceo.py'), '# Changed.');
    const refused = await user.run('resume', 'moved', ...SMALL);
    expect([refused.code, asked]).toEqual([2, 2]);
    expect(refused.stderr).toContain('agent.filesHash');

    copyFileSync(user.path('ceo.py'), user.path('moved/agent/ceo.py'));
    rmSync(user.path('ceo.py'));
    const { code, document } = await user.json('resume', 'moved', ...SMALL);
    expect([code, refusals]).toEqual([0, []]);
    expect(document).toMatchObject({
      agent: 'sandbox:ceo.py',
      model,
      track: 'isolated',
      usage: { totalTokens: 200 * (asked - 1), refusals: 0 },
      cases: [{ ending: 'horizon' }],
    });
  });

  test('a token limit holds', async () => {
    const { user, options } = await scaffold(() => advancing(30));
    const { report } = await user.campaign(...options, '--token-limit', '300');
    expect(report.cases).toMatchObject([
      { status: 'failed', ending: 'budget', usage: { totalTokens: 400, turns: 1 } },
    ]);
  });
});

test("H9: resume sweeps the container of a killed run, and nobody else's", async () => {
  const docker = new MockDocker('sleep 600');
  const other = docker.add('worldseq.owner=another');
  const user = new WarmUser(docker.env);
  const run = user.start(MAIN, 'run', ...ONE_CASE, '-a', `docker:${IMAGE}`, '-o', 'out');
  while (docker.containers.length < 2 && run.exitCode === null) await sleep(50);
  run.kill('SIGKILL');
  await once(run, 'exit');
  expect(docker.containers).toHaveLength(2);

  const call = { id: 1, tool: 'advance', input: { days: 30 } };
  docker.set('agent.sh', `while read -r _; do echo '${JSON.stringify(call)}'; done`);
  const { document } = await user.json('resume', 'out', ...SMALL);
  expect(document).toMatchObject({ track: 'isolated', cases: [{ ending: 'horizon' }] });
  expect(docker.containers).toEqual([other]);
});
