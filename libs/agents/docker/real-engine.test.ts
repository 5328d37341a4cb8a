// The image is built from this machine's own Node and its libraries, so nothing is pulled.
import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../../../test/testing/folder-with.js';
import { FakeSeat } from '../testing/fake-seat.js';
import { plant, reached } from '../testing/probe.js';
import { sweepContainers } from './containers.js';
import { dockerAgent } from './docker-agent.js';
import { requireImage } from './image.js';

const answers =
  process.platform === 'linux' &&
  spawnSync('docker', ['version'], { timeout: 20_000 }).status === 0;
// Jest prints nothing of a file whose tests are all skipped, not even its console.
if (!answers)
  process.stderr.write('The Docker tests are skipped: no engine answers on Linux here.\n');

const output = (program: string, ...rest: string[]) =>
  execFileSync(program, rest, { encoding: 'utf8' }).trim();

(answers ? describe : describe.skip)(
  'in a real container (skipped where no engine answers)',
  () => {
    const owner = randomUUID();
    const images: string[] = [];

    function build(script: string): string {
      const entry = JSON.stringify([process.execPath, '/agent.mjs']);
      const Dockerfile = `FROM scratch\nCOPY root /\nLABEL test=${owner}\nENTRYPOINT ${entry}\n`;
      const context = folderWith({ Dockerfile, 'root/agent.mjs': script });
      const libraries = output('ldd', process.execPath).match(/\/\S+/g) ?? [];
      // Debian's build of Node keeps part of its own code in a folder.
      const shared = libraries.some((path) => path.includes('libnode'))
        ? ['/usr/share/nodejs']
        : [];
      for (const path of [process.execPath, ...libraries, ...shared]) {
        cpSync(path, join(context, 'root', path), { dereference: true, recursive: true });
      }
      const image = output('docker', 'build', '--quiet', context);
      images.push(image);
      return image;
    }

    afterAll(async () => {
      await sweepContainers(owner);
      for (const image of images) output('docker', 'image', 'rm', image);
    });

    test('S6: an agent reaches no planted file, variable or loopback server', async () => {
      const { script, close } = await plant();
      const image = build(script);
      const seat = new FakeSeat();
      await requireImage(image);
      await dockerAgent(image, owner)(seat).finally(close);
      const report = /^\{.*\}$/m.exec(seat.logged)?.[0];
      expect(JSON.parse(report ?? '')).toEqual(reached(false));
    });

    test('H9: cancelling leaves no container', async () => {
      const image = build('console.error("ready"); setInterval(() => {}, 1000);');
      const listed = () =>
        output('docker', 'ps', '-aq', '--filter', `label=worldseq.owner=${owner}`);
      const seat = new FakeSeat();
      const ready = new Promise((resolve) => {
        seat.log = (text) => text.includes('ready') && resolve(text);
      });
      const playing = dockerAgent(image, owner)(seat);
      await Promise.race([ready, playing]);
      expect(listed()).not.toBe('');
      seat.host.abort(new Error('Cancelled.'));
      await expect(playing).rejects.toThrow('Cancelled.');
      expect(listed()).toBe('');
    });
  },
);
