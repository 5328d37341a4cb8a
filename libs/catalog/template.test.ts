import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '#protocol';
import { scratchFolder } from '../../test/testing/scratch-folder.js';
import { newCorpus, readCorpus } from './index.js';
import { COMPANY, EVIDENCE, ScratchCorpus } from './testing/scratch-corpus.js';

const listing = (dir: string) => readdirSync(dir, { recursive: true }).sort();

test('an added company joins a family that is there, and changes no other task', () => {
  const corpus = new ScratchCorpus();
  for (const file of ['families.yaml', COMPANY]) corpus.edit(file, 'self-serve-smb', 'shops');
  const { taskHash } = corpus.task();
  newCorpus(corpus.dir, 'second');
  expect(readCorpus(corpus.dir).task('second-churn').family).toBe('shops');
  expect(corpus.task().taskHash).toBe(taskHash);
});

test.each([
  [undefined, 'give --id NAME'],
  ['acme', 'already has acme'],
  ['made-up', 'already has evidence/made-up.yaml'],
  ['taken', 'already has taken-costs'],
  ['../up', 'cannot be an id'],
  ['null', 'cannot be an id'],
  ['12', 'cannot be an id'],
])('the id %s is refused, and nothing is written', (id, cause) => {
  const corpus = new ScratchCorpus().edit(EVIDENCE, 'id: hunch', 'id: taken-costs');
  const { dir } = corpus.edit(COMPANY, 'claim: hunch', 'claim: taken-costs');
  const before = listing(dir);
  expect(() => newCorpus(dir, id)).toThrow(cause);
  expect(listing(dir)).toEqual(before);
});

test('a file, or a folder of other things, is refused', () => {
  const dir = scratchFolder();
  writeFileSync(join(dir, 'notes.txt'), 'Mine');
  expect(() => newCorpus(dir)).toThrow('holds other files');
  expect(() => newCorpus(join(dir, 'notes.txt'))).toThrow(InputError);
  expect(listing(dir)).toEqual(['notes.txt']);
});
