import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { referenceAgent } from '#agents';
import { instanceOf, readTask, templateCorpusDir } from '#catalog';
import { baselinesOf } from '#evaluation';
import { sha256 } from '#integrity';
import { toolDefinitions } from '#protocol';
import { Episode, MemoryStore } from '#runtime';
import { playAs } from '../testing/playing.js';
import { connect, REVISIONS } from './testing/mcp-clients.js';
import { MAIN, User } from './testing/user.js';

const task = readTask(templateCorpusDir(), 'larkdesk-churn');
const LOCAL = [task.id, '--seed', '2', '-o', 'game', '--corpus', templateCorpusDir()];

async function hashInProcess(): Promise<string> {
  const instance = { ...instanceOf(task, 2), baselines: await baselinesOf(task, 2) };
  const episode = await Episode.open(instance, new MemoryStore());
  await playAs(referenceAgent(task.playbook), episode);
  return (await episode.close('closed')).journalHash;
}

const journalHash = await hashInProcess();

test.each(REVISIONS)(
  'a client of %s gets the journal hash of play in process',
  async (revision) => {
    const user = new User();
    const { client, tools, call } = await connect(revision, user, LOCAL);
    expect(client.getInstructions()).toContain('`briefing` first');
    expect(
      tools.map(({ name, inputSchema }) => [name, Object.keys(inputSchema.properties ?? {})]),
    ).toEqual(
      toolDefinitions().map(({ name, inputSchema }) => [
        name,
        Object.keys(inputSchema.properties ?? {}).concat(
          ['commit', 'advance'].includes(name) ? 'idempotencyKey' : [],
        ),
      ]),
    );
    expect(tools.map(({ inputSchema }) => inputSchema.additionalProperties)).not.toContain(
      undefined,
    );
    expect(existsSync(user.path('game'))).toBe(false);

    let calls = 0;
    let progress: unknown;
    await playAs(referenceAgent(task.playbook), {
      async call(tool, input) {
        const key = tool === 'advance' && { idempotencyKey: `call-${calls}` };
        const answer = await call(tool, Object.assign({}, input, key));
        calls++;
        ({ progress } = answer);
        return answer;
      },
    });
    expect(progress).toMatchObject({
      turnsLeft: 300 - calls,
      result: { status: 'passed', track: 'unisolated', journalHash },
    });
    expect(sha256(user.read('game/journal.jsonl').trimEnd().split('\n').at(-1) ?? '')).toBe(
      journalHash,
    );
    expect(await call('observe', {})).toMatchObject({ error: { code: 'closed' } });
  },
);

test('H8, S2, S5: errors cost a turn, and a restarted server goes on with the episode', async () => {
  const user = new User();
  const first = await connect('2025-11-25', user, [...LOCAL, '--turn-limit', '8']);
  const moon = { commitments: [{ type: 'start-project', project: 'moon' }] };
  const refusals = [
    await first.call('advance', { days: 'seven' }),
    await first.call('commit', moon),
    await first.call('observe', { idempotencyKey: 'a' }),
    await first.call('advance', { days: 1, idempotencyKey: 'no spaces' }),
  ];
  expect(refusals).toMatchObject([
    { error: { code: 'invalid-input', field: 'days' }, progress: { turnsLeft: 7 } },
    { error: { code: 'refused', field: 'commitments.0.project' }, progress: { turnsLeft: 6 } },
    { error: { code: 'invalid-input' }, progress: { turnsLeft: 5 } },
    { error: { code: 'invalid-input', field: 'idempotencyKey' }, progress: { turnsLeft: 4 } },
  ]);
  await expect(first.call('cheat', {})).rejects.toMatchObject({ code: -32602 });
  const keyed = { days: 2, idempotencyKey: 'a' };
  const advanced = await first.call('advance', keyed);
  await first.client.close();
  expect(readdirSync(user.path('game'))).toEqual(['play.json', 'transcript.jsonl']);

  const { call } = await connect('2025-11-25', user, ['-o', 'game']);
  expect(await call('advance', keyed)).toEqual(advanced);
  const together = [
    call('advance', { days: 1 }),
    call('observe', {}),
    call('advance', { days: 1 }),
  ];
  expect(await Promise.all(together)).toMatchObject([
    { output: { day: 3 }, progress: { turnsLeft: 2 } },
    { output: { day: 3 }, progress: { turnsLeft: 1 } },
    { output: { day: 4 }, progress: { result: { assessment: { ending: 'budget' } } } },
  ]);
});

test('stdout has only the protocol, nonsense is survived, and the server ends with stdin', async () => {
  const user = new User();
  user.write('.env', 'SOMETHING=1\n');
  const server = user.start(MAIN, 'mcp', ...LOCAL, '--turn-limit', '1');
  const ended = once(server, 'close');
  const send = (id: number, method: string, params: object) =>
    server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`);
  const clientInfo = { name: 'test', version: '1' };
  send(1, 'initialize', { protocolVersion: '2025-06-18', capabilities: {}, clientInfo });
  server.stdin.write('not JSON\n');
  send(2, 'tools/call', { name: 'observe' });

  const said: unknown[] = [];
  for await (const line of createInterface({ input: server.stdout }))
    if (said.push(JSON.parse(line)) === 2) server.stdin.end();
  expect(said).toMatchObject([
    { id: 1, result: { protocolVersion: '2025-06-18' } },
    { id: 2, result: { structuredContent: { day: 0 } } },
  ]);
  expect(await ended).toEqual([0, null]);

  const other = await user.run('mcp', ...LOCAL, '--seed', '3');
  expect(other).toMatchObject({ code: 2, stdout: '' });
  expect(other.stderr).toContain('another seed');
});
