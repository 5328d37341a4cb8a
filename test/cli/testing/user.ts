// A user of the built command line, with a working folder and a state folder of their own and none
// of this machine's variables but PATH.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Report } from '#evaluation';
import { packagePath } from '#integrity';
import { ScratchCorpus, TASK } from '../../../libs/catalog/testing/scratch-corpus.js';
import { scratchFolder } from '../../testing/scratch-folder.js';
import { runInWarmProcess, type Outcome } from './warm-process.js';

export const MAIN = packagePath('dist/apps/cli/main.js');

/** Its one task, `dip`, is played in a moment, and has the cash to reach its horizon untended. */
export function smallCorpus(): ScratchCorpus {
  return new ScratchCorpus().edit(TASK, 'cashCents: 1000000', 'cashCents: 50000000');
}

export const SMALL = ['--corpus', smallCorpus().dir];

export class User {
  protected readonly env: NodeJS.ProcessEnv;

  constructor(
    env: NodeJS.ProcessEnv = {},
    readonly home = scratchFolder(),
    readonly state = scratchFolder(),
  ) {
    this.env = { PATH: process.env.PATH, XDG_STATE_HOME: state, ...env };
  }

  path(...parts: string[]): string {
    return join(this.home, ...parts);
  }

  read(...parts: string[]): string {
    return readFileSync(this.path(...parts), 'utf8');
  }

  write(name: string, content: string | Uint8Array): void {
    writeFileSync(this.path(name), content);
  }

  lines(...parts: string[]): unknown[] {
    const lines = this.read(...parts)
      .trimEnd()
      .split('\n');
    return lines.map((line): unknown => JSON.parse(line));
  }

  /** The text of each file in a folder and below it, by its path from there. */
  files(dir: string): Record<string, string> {
    const names = readdirSync(this.path(dir), { recursive: true, encoding: 'utf8' });
    const files = names.filter((name) => statSync(this.path(dir, name)).isFile());
    return Object.fromEntries(files.map((name) => [name, this.read(dir, name)]));
  }

  /** Starts Node in a process group of its own, as a shell would. */
  start(...args: string[]) {
    return spawn(process.execPath, args, { cwd: this.home, env: this.env, detached: true });
  }

  run(...args: string[]): Promise<Outcome> {
    return outcomeOf(this.start(MAIN, ...args));
  }

  async json(...args: string[]) {
    const outcome = await this.run(...args, '--json');
    const document: unknown = JSON.parse(outcome.stdout);
    return { ...outcome, document };
  }

  /** Runs a campaign into the folder `out`. */
  async campaign(...args: string[]) {
    const { document, ...outcome } = await this.json('run', ...args, '-o', 'out');
    return { ...outcome, report: document as Report };
  }

  /** An `exec:` agent whose script can `await call(tool, input)`. */
  agent(script: string): string {
    this.write('agent.mjs', `${AGENT_PREAMBLE}\n${script}`);
    return `exec:"${process.execPath}" agent.mjs`;
  }
}

/** One whose commands share a process. Each command is also to be run `fresh` in some test. */
export class WarmUser extends User {
  /** The same user, with a process for each command. */
  readonly fresh = new User(this.env, this.home, this.state);

  override run(...args: string[]): Promise<Outcome> {
    return runInWarmProcess({ words: args, cwd: this.home, env: this.env });
  }
}

const AGENT_PREAMBLE = `
import * as fs from 'node:fs';
import { createInterface } from 'node:readline';
const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
await lines.next();
async function say(line) {
  console.log(line);
  return JSON.parse((await lines.next()).value);
}
const call = (tool, input) => say(JSON.stringify({ id: '1', tool, input }));
async function finish() {
  while ((await call('advance', { days: 90 })).output.status === 'open');
}
function hang() {
  return new Promise(() => setInterval(() => {}, 1000));
}
/** 1 in the first process to ask, 2 in the second, and so on. */
function launchNumber() {
  fs.appendFileSync('launches', '.');
  return fs.readFileSync('launches').length;
}`;

export async function outcomeOf(child: ReturnType<User['start']>): Promise<Outcome> {
  const [stdout, stderr] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { code: child.exitCode, stdout, stderr };
}
