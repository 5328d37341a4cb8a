// A copy of the small test corpus that a test may edit, and its problems in a comparable form.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '#integrity';
import { scratchFolder } from '../../../test/testing/scratch-folder.js';
import { checkCorpus, readCorpus } from '../index.js';

export const COMPANY = 'companies/acme.yaml';
export const TASK = 'tasks/dip.yaml';
export const EVIDENCE = 'evidence/made-up.yaml';

export class ScratchCorpus {
  readonly dir = scratchFolder();

  constructor() {
    cpSync(packagePath('libs/catalog/testing/corpus'), this.dir, { recursive: true });
  }

  text(file: string): string {
    return readFileSync(join(this.dir, file), 'utf8');
  }

  write(file: string, content: string | Uint8Array): this {
    writeFileSync(join(this.dir, file), content);
    return this;
  }

  edit(file: string, from: string, to: string): this {
    if (!this.text(file).includes(from)) throw new Error(`${file} does not hold "${from}".`);
    return this.write(file, this.text(file).replace(from, to));
  }

  append(file: string, lines: string): this {
    return this.write(file, `${this.text(file)}${lines}\n`);
  }

  override(lines: string): this {
    return this.edit(TASK, '\nscenario:', `\n  ${lines}\nscenario:`);
  }

  task() {
    return readCorpus(this.dir).task('dip');
  }

  problems() {
    return checkCorpus(this.dir).problems;
  }

  /** Expects this one problem and no other, on the first line of `file` that holds `onLine`. */
  expectProblem(file: string, onLine: string, field: string, message: string): void {
    const lines = this.text(file).split('\n');
    const line = lines.findIndex((text) => text.includes(onLine)) + 1;
    const saying: unknown = expect.stringContaining(message);
    expect(this.problems()).toEqual([{ file: join(this.dir, file), line, field, message: saying }]);
  }
}
