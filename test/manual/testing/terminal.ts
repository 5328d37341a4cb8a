// A reader's terminal, in an empty folder: `worldseq` is the built command on the small corpus.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '#integrity';
import { MAIN, outcomeOf, SMALL, User } from '../../cli/testing/user.js';
import { runInWarmProcess } from '../../cli/testing/warm-process.js';
import { scratchFolder } from '../../testing/scratch-folder.js';
import { wordsOf } from './pages.js';

export class Terminal {
  readonly user = new User();
  readonly env: Partial<Record<string, string>>;
  /** All that has come on stdout. */
  private printed = '';
  private readonly running = new Map<string, ChildProcess>();

  constructor() {
    const bin = scratchFolder();
    // A `--corpus` in the command comes later, and so wins.
    const words = [process.execPath, MAIN, ...SMALL].map((word) => `"${word}"`).join(' ');
    writeFileSync(join(bin, 'worldseq'), `#!/bin/sh\nexec ${words} "$@"\n`, { mode: 0o755 });
    symlinkSync(packagePath('docs'), this.user.path('docs'));
    this.env = { PATH: `${bin}:${process.env.PATH ?? ''}`, XDG_STATE_HOME: this.user.state };
  }

  hasPrinted(text: string): boolean {
    return this.printed.includes(text);
  }

  /** The pattern's group, where it was last printed. */
  last(pattern: RegExp): string {
    const found = [...this.printed.matchAll(new RegExp(pattern, 'g'))].at(-1)?.[1];
    if (found === undefined) throw new Error(`Nothing like ${pattern} has been printed.`);
    return found;
  }

  async run(command: string) {
    const [program, ...words] = wordsOf(command);
    const outcome = await (program === 'worldseq'
      ? runInWarmProcess({ words: [...SMALL, ...words], cwd: this.user.home, env: this.env })
      : outcomeOf(this.shell(command)));
    this.printed += outcome.stdout;
    return outcome;
  }

  /** Starts it as in another window, unless it is running, and waits until it says `ready`. */
  async leaveRunning(command: string, ready: string): Promise<void> {
    if (this.running.has(command)) return;
    const child = this.shell(`exec ${command}`);
    this.running.set(command, child);
    let said = '';
    await new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding('utf8').on('data', (text: string) => {
          said += text;
          if (said.includes(ready)) resolve(undefined);
        });
      }
      child.on('close', () => reject(new Error(`${command}\n${said}`)));
    });
    this.printed += said;
  }

  async close(): Promise<void> {
    for (const child of this.running.values()) {
      if (child.kill()) await once(child, 'close');
    }
  }

  private shell(command: string) {
    return spawn('/bin/sh', ['-c', command], { cwd: this.user.home, env: this.env });
  }
}
