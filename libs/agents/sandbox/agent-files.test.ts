import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '#integrity';
import { folderWith } from '../../../test/testing/folder-with.js';
import { copyAgentFiles, MOST_BYTES, readAgentFiles } from './agent-files.js';

const files = { 'agent.py': 'import plan', 'lib/plan.py': 'DAYS = 30' };
const hashOf = (contents: Record<string, string>) => readAgentFiles(folderWith(contents)).hash;

test('H10: the hash follows names, contents and modes, and not the place', () => {
  const executable = folderWith(files);
  chmodSync(join(executable, 'agent.py'), 0o755);
  const changed = [
    hashOf({ ...files, 'lib/plan.py': 'DAYS = 31' }),
    hashOf({ 'agent.py': 'import plan', 'lib/plot.py': 'DAYS = 30' }),
    readAgentFiles(executable).hash,
  ];
  expect(new Set([hashOf(files), ...changed]).size).toBe(4);
  expect(hashOf({ ...files, '.git/config': '', 'lib/__pycache__/plan.pyc': '' })).toBe(
    hashOf(files),
  );
});

test('a copy has the same hash, with its links and without .git', () => {
  const folder = folderWith({ ...files, '.git/config': '', '.env.example': '', run: '#!/bin/sh' });
  symlinkSync('../agent.py', join(folder, 'lib/main.py'));
  const copy = folderWith({});
  copyAgentFiles(readAgentFiles(folder), copy);
  expect(readAgentFiles(copy).hash).toBe(readAgentFiles(folder).hash);
  expect(readdirSync(copy).sort()).toEqual(['.env.example', 'agent.py', 'lib', 'run']);
});

test('one file is copied without its neighbours', () => {
  const read = readAgentFiles(join(folderWith({ 'my ceo.mjs': '', '.env': '' }), 'my ceo.mjs'));
  const copy = folderWith({});
  copyAgentFiles(read, copy);
  expect(readdirSync(copy)).toEqual(['my ceo.mjs']);
  expect(readAgentFiles(copy)).toMatchObject({
    hash: read.hash,
    entry: { name: 'my ceo.mjs', interpreter: 'node' },
  });
});

test.each<[Record<string, string>, string]>([
  [{ ...files, '.env': '' }, '.env: it may hold keys'],
  [{ ...files, 'lib/.env.local': '' }, '.env.local: it may hold keys'],
  [{ ...files, 'runs/old/campaign.jsonl': '' }, 'may hold worlds and seeds'],
  [{ ...files, 'node_modules/worldseq/package.json': '' }, 'holds the engine and the corpus'],
  [{}, 'not clear which file to run'],
  [{ 'a.py': '', 'b.py': '' }, 'not clear which file to run'],
  [{ ...files, 'agent.js': '' }, 'not clear which file to run'],
  [{ 'agent.rb': '' }, 'agent.rb is not executable'],
])('%j is refused', (contents, message) => {
  expect(() => hashOf(contents)).toThrow(message);
});

test('a folder that holds the corpus or the package is refused, even through a link', () => {
  const folder = folderWith({ ...files, 'worlds/task.yaml': '' });
  const link = join(folderWith({}), 'link');
  symlinkSync(folder, link);
  const hidden = { 'the corpus': join(folder, 'worlds') };
  expect(() => readAgentFiles(link, hidden)).toThrow('it holds the corpus');
  expect(() => readAgentFiles(packagePath())).toThrow('it holds the working folder');
});

test.each<[string, (path: string) => void, string]>([
  ['an absolute link', (path) => symlinkSync(folderWith({}), path), 'leaves the folder'],
  ['a link to the parent', (path) => symlinkSync('..', path), 'leaves the folder'],
  ['a dangling link', (path) => symlinkSync('nothing', path), 'leaves the folder'],
  ['a pipe', (path) => execFileSync('mkfifo', [path]), 'not a plain file'],
  ['a vast file', (path) => truncateSync(join(path, '../agent.py'), MOST_BYTES + 1), 'holds over'],
])('%s is refused', (_, make, message) => {
  const folder = folderWith(files);
  make(join(folder, 'odd'));
  expect(() => readAgentFiles(folder)).toThrow(message);
});
