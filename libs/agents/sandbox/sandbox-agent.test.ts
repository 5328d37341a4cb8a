import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { packagePath } from '#integrity';
import { AgentFault, ProviderFault } from '#protocol';
import { folderWith } from '../../../test/testing/folder-with.js';
import { execAgent } from '../exec/exec-agent.js';
import { FakeSeat } from '../testing/fake-seat.js';
import { FINISH, plant, reached } from '../testing/probe.js';
import { readAgentFiles } from './agent-files.js';
import { SCRATCH_BYTES } from './bubblewrap.js';
import type { PrivateFolders } from './folders.js';
import { sandboxAgent } from './sandbox-agent.js';
import { withBubblewrap } from './testing/with-bubblewrap.js';

async function stderrOf(files: Record<string, string>, hidden: PrivateFolders = {}) {
  const seat = new FakeSeat();
  await sandboxAgent(readAgentFiles(folderWith(files)), hidden)(seat);
  return seat.logged.trim();
}

const shell = (script: string, hidden?: PrivateFolders) =>
  stderrOf({ 'agent.sh': `{ ${script}; } >&2 2>/dev/null; ${FINISH}` }, hidden);

withBubblewrap('in a real sandbox (skipped without bwrap)', () => {
  test('S6: an agent reaches no planted file, variable or loopback server, though exec: does', async () => {
    const { script, close } = await plant();
    const open = new FakeSeat();
    const path = join(folderWith({ 'agent.mjs': script }), 'agent.mjs');
    await execAgent(`"${process.execPath}" "${path}"; exit`)(open);
    const sandboxed = await stderrOf({ 'agent.mjs': script }).finally(close);
    expect(JSON.parse(open.logged)).toEqual(reached(true));
    expect(JSON.parse(sandboxed)).toEqual(reached(false));
  });

  test('it has its own files, and not the home folder, the working folder or the package', async () => {
    const paths = ['/agent/lib/words', homedir(), process.cwd(), packagePath('corpus')];
    const agent = `#!/bin/sh\nfor path in ${paths.map((path) => `"${path}"`).join(' ')}; do
      test -e "$path" && echo "$path" >&2; done; ${FINISH}`;
    expect(await stderrOf({ agent, 'lib/words': '' })).toBe('/agent/lib/words');
  });

  test('it has three variables, and no privilege', async () => {
    expect(await shell('env -u PWD | cut -d= -f1 | sort | grep -vx -e _ -e SHLVL')).toBe(
      'HOME\nLANG\nPATH',
    );
    expect(await shell('id -u; grep CapEff /proc/self/status')).toMatch(/^65534\nCapEff:\s+0+$/);
  });

  test('a private folder among the runtime folders is empty, with all that is in it', async () => {
    const [outer = '', inner = ''] = readdirSync('/usr/share', { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .flatMap(({ name }) => {
        const folder = join('/usr/share', name);
        const first = readdirSync(folder, { withFileTypes: true }).find((entry) =>
          entry.isDirectory(),
        );
        return first ? [folder, join(folder, first.name)] : [];
      });
    const look = `ls -A "${outer}"; echo end`;
    expect(await shell(look)).not.toBe('end');
    expect(await shell(look, { 'the corpus': inner, 'the worldseq package': outer })).toBe('end');
  });

  test('a private folder that the runtime cannot do without is an error', async () => {
    await expect(shell('true', { 'the corpus': '/usr/bin' })).rejects.toThrow(
      'A sandbox needs /usr/bin, and may not show the corpus.',
    );
  });

  test('it can write only to scratch space, which is bounded', async () => {
    const writable =
      'for path in / /agent /runtime /usr /usr/lib /dev /dev/shm /tmp; do test -w $path && echo $path; done';
    expect(await shell(writable)).toBe('/dev/shm\n/tmp');
    const fill = `head -c ${2 * SCRATCH_BYTES} /dev/zero >/tmp/full; wc -c </tmp/full`;
    expect(Number(await shell(fill)) / SCRATCH_BYTES).toBeCloseTo(1);
  });

  test("a crash is the agent's fault", async () => {
    const crash = stderrOf({ 'agent.sh': 'echo Lost >&2; exit 3' });
    await expect(crash).rejects.toThrow(AgentFault);
    await expect(crash).rejects.toThrow(/exited with code 3.*Lost/);
  });

  describe('even a child in a session of its own is ended', () => {
    /** The child holds a lock on the agent's file, which only its death releases. */
    function lingering() {
      const script = 'exec 9<"$0"; flock 9; setsid sleep 600 & echo ready >&2; wait';
      const folder = folderWith({ 'agent.sh': script });
      const lock = [join(folder, 'agent.sh'), 'true'];
      const isAlive = () => spawnSync('flock', ['--nonblock', ...lock]).status === 1;
      return { folder, isAlive, death: () => promisify(execFile)('flock', lock) };
    }

    test('when the host aborts', async () => {
      const { folder, isAlive, death } = lingering();
      const seat = new FakeSeat();
      const ready = new Promise((resolve) => (seat.log = resolve));
      const playing = sandboxAgent(readAgentFiles(folder), {})(seat);
      await ready;
      expect(isAlive()).toBe(true);
      seat.host.abort(new Error('Cancelled.'));
      await expect(playing).rejects.toThrow('Cancelled.');
      await death();
    });

    test('when the host is killed', async () => {
      const { folder, isAlive, death } = lingering();
      const script = `const { readAgentFiles, sandboxAgent } = await import('#agents');
        await sandboxAgent(readAgentFiles(process.argv[1]), {})({ signal: new AbortController().signal, log: console.log });`;
      const host = spawn(process.execPath, ['--input-type=module', '-e', script, folder]);
      await once(host.stdout, 'data');
      expect(isAlive()).toBe(true);
      host.kill('SIGKILL');
      await death();
    });
  });
});

test.each([
  ['is missing', {}, 'bwrap is not on PATH'],
  ['does not work', { bwrap: '#!/bin/sh\necho No namespaces >&2; exit 1' }, '(No namespaces)'],
])(
  "where bubblewrap %s, nothing is played and the fault is the machine's",
  async (_, programs, message) => {
    const seat = new FakeSeat();
    const agent = sandboxAgent(readAgentFiles(folderWith({ 'agent.sh': FINISH })), {});
    const { PATH } = process.env;
    process.env.PATH = folderWith(programs);
    const error = await agent(seat).catch((error: unknown) => error);
    process.env.PATH = PATH;
    expect(error).toBeInstanceOf(ProviderFault);
    expect(String(error)).toContain(message);
    expect(seat.turns).toEqual([]);
  },
);
