// Where a journal's lines are kept. A store only ever appends, and gives back the very bytes.
import { appendFileSync } from 'node:fs';
import { mkdir, readFile, stat, truncate, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { InputError } from '#protocol';

/** The longest task, played at its busiest, takes a fraction of this. */
const MAX_JOURNAL_BYTES = 500_000_000;

export interface JournalStore {
  /** Starts a journal with its header. It fails where one already exists. */
  create(line: string): Promise<void>;
  append(line: string): Promise<void>;
  /** Every line that was wholly written, for a writer that will go on from them. */
  recover(): Promise<string[]>;
}

export class MemoryStore implements JournalStore {
  readonly lines: string[] = [];

  create(line: string): Promise<void> {
    if (this.lines.length > 0) return Promise.reject(new Error('The journal already exists.'));
    return this.append(line);
  }

  append(line: string): Promise<void> {
    this.lines.push(line);
    return Promise.resolve();
  }

  recover(): Promise<string[]> {
    return Promise.resolve([...this.lines]);
  }
}

export class FileStore implements JournalStore {
  constructor(private readonly path: string) {}

  /** A journal holds the seed and every secret of its world, so only its owner may read it. */
  async create(line: string): Promise<void> {
    await mkdir(dirname(this.path), { recursive: true });
    await writeFile(this.path, `${line}\n`, { flag: 'wx', mode: 0o600 });
  }

  /**
   * Three trips through the thread pool, to open, write and close, cost several times the write.
   * The pause lets signals and timers through, however quickly the player calls.
   */
  async append(line: string): Promise<void> {
    appendFileSync(this.path, `${line}\n`);
    await setImmediate();
  }

  /** A line that a crash cut short was never acknowledged, so it is dropped. */
  async recover(): Promise<string[]> {
    const bytes = await readFile(this.path);
    const whole = bytes.lastIndexOf('\n') + 1;
    if (whole < bytes.length) await truncate(this.path, whole);
    return splitLines(bytes.subarray(0, whole));
  }
}

export function journalLines(text: string): string[] {
  return text.split(/\r?\n/).filter((line) => line !== '');
}

function splitLines(bytes: Uint8Array): string[] {
  return journalLines(new TextDecoder().decode(bytes));
}

/** Reads JSON Lines, gzipped if the name ends in `.gz`, and changes nothing. */
export async function readJournalFile(path: string): Promise<string[]> {
  try {
    if ((await stat(path)).size > MAX_JOURNAL_BYTES) {
      throw new RangeError(`it is over ${MAX_JOURNAL_BYTES} bytes`);
    }
    const bytes = await readFile(path);
    if (!path.endsWith('.gz')) return splitLines(bytes);
    return splitLines(await promisify(gunzip)(bytes, { maxOutputLength: MAX_JOURNAL_BYTES }));
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new InputError(`Cannot read the journal ${path}: ${reason}.`, { cause });
  }
}
