// Loading the code costs more than most commands do, so here one process runs one after another.
// A command is over when a process of its own would exit, so one that leaves anything running hangs.
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import { packagePath } from '#integrity';
import { scratchFolder } from '../../testing/scratch-folder.js';

const COMMAND_LOOP = `
import { runCommand } from '${pathToFileURL(packagePath('dist/apps/cli/run-command.js')).href}';
process.setMaxListeners(0);
process.on('message', async ({ words, cwd, env }) => {
  const said = { stdout: '', stderr: '' };
  for (const name in said) process[name].write = (text) => Boolean((said[name] += text));
  for (const name in process.env) delete process.env[name];
  Object.assign(process.env, env);
  process.chdir(cwd);
  process.argv.splice(2, Infinity, ...words);
  process.exitCode = 0;
  process.once('beforeExit', () => {
    process.channel.ref();
    process.send({ code: process.exitCode, ...said });
  });
  process.channel.unref();
  await runCommand();
});`;

export const outcomeSchema = z.object({
  code: z.int().nullable(),
  stdout: z.string(),
  stderr: z.string(),
});
export type Outcome = z.infer<typeof outcomeSchema>;

interface Command {
  words: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
}

const started: ChildProcess[] = [];
const idle: ChildProcess[] = [];

afterAll(async () => {
  for (const child of started) if (child.kill('SIGKILL')) await once(child, 'exit');
});

function startLoop(): ChildProcess {
  const file = join(scratchFolder(), 'loop.mjs');
  writeFileSync(file, COMMAND_LOOP);
  const child = fork(file, { env: {}, execArgv: [] });
  child.on('exit', (code, signal) => {
    if (!child.killed) child.emit('error', new Error(`The process ended: ${code ?? signal}.`));
  });
  started.push(child);
  return child;
}

export async function runInWarmProcess(command: Command): Promise<Outcome> {
  const child = idle.pop() ?? startLoop();
  child.send(command);
  const answer: unknown[] = await once(child, 'message');
  idle.push(child);
  return outcomeSchema.parse(answer[0]);
}
