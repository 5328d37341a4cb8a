// A campaign's files in the hands of a careful forger, who mends every hash that needs no key.
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '#integrity';
import { folderWith } from '../../../test/testing/folder-with.js';
import { scratchFolder } from '../../../test/testing/scratch-folder.js';
import { LOG_FILE } from '../campaign/log.js';
import { listArchive, readSpan, writeArchive } from '../submission/archive.js';
import { pack } from '../verify/stored-file.js';
import type { Verification } from '../verify/findings.js';

export type Entries = Map<string, Buffer>;

export function entriesIn(archive: string): Entries {
  return new Map([...listArchive(archive)].map(([name, span]) => [name, readSpan(archive, span)]));
}

export function archiveOf(entries: Iterable<readonly [string, Buffer]>): string {
  return writeArchive(join(scratchFolder(), `${randomUUID()}.tar`), entries, String);
}

export function jsonOf(value: unknown): Buffer {
  return Buffer.from(JSON.stringify(value));
}

/** Each failed check's name, with its problems. */
export function failures({ checks }: Verification): Record<string, string> {
  const failed = checks.filter(({ ok }) => !ok);
  return Object.fromEntries(failed.map(({ name, problems }) => [name, problems.join(' ')]));
}

export class Forgery {
  readonly files = new Map<string, string>();

  constructor(dir: string) {
    for (const name of readdirSync(dir, { recursive: true, encoding: 'utf8' })) {
      if (name.endsWith('.jsonl')) this.files.set(name, readFileSync(join(dir, name), 'utf8'));
    }
  }

  text(name: string): string {
    const text = this.files.get(name);
    if (text === undefined) throw new Error(`There is no ${name}.`);
    return text;
  }

  /** Leaves the hashes as they were. */
  replace(name: string, from: string | RegExp, to: string): this {
    const edited = this.text(name).replace(from, to);
    if (edited === this.text(name)) throw new Error(`${name} does not hold ${String(from)}.`);
    this.files.set(name, edited);
    return this;
  }

  /** Gives the hash of the last line. */
  relink(name: string): string {
    const lines: string[] = [];
    for (const line of this.text(name).trimEnd().split('\n')) {
      lines.push(line.replace(/"previous":"\w+"/, `"previous":"${sha256(lines.at(-1) ?? '')}"`));
    }
    this.files.set(name, `${lines.join('\n')}\n`);
    return sha256(lines.at(-1) ?? '');
  }

  log(from: string | RegExp, to: string): this {
    this.replace(LOG_FILE, from, to).relink(LOG_FILE);
    return this;
  }

  /** Edits a sealed journal, and gives the log its new hash. */
  journal(name: string, from: string | RegExp, to: string): this {
    const before = this.relink(name);
    return this.log(before, this.replace(name, from, to).relink(name));
  }

  remove(prefix: string): this {
    for (const name of this.files.keys()) if (name.startsWith(prefix)) this.files.delete(name);
    return this;
  }

  /** Removes a case from the registration, the log and the files. */
  strike(name: string, key: object): this {
    const fields = JSON.stringify(key).slice(1, -1);
    return this.remove(`cases/${name}/`)
      .log(new RegExp(`,{${fields}}|{${fields}},`), '')
      .log(new RegExp(`^{"kind":"(started|ended)",${fields}.*\n`, 'gm'), '');
  }

  folder(): string {
    return folderWith(Object.fromEntries(this.files));
  }

  /** As `submit` would pack them if it checked nothing. */
  entries(): Entries {
    const contents = [...this.files].map(([name, text]) => [name, Buffer.from(text)] as const);
    const files = contents.map(([name, bytes]) => ({
      name,
      bytes: bytes.length,
      sha256: sha256(bytes),
    }));
    return new Map([
      ...contents.map(([name, bytes]) => [`${name}.gz`, pack(bytes)] as const),
      ['manifest.json', jsonOf({ format: 1, contents: 'campaign', files })],
    ]);
  }

  archive(): string {
    return archiveOf(this.entries());
  }
}
