import { folderWith } from '../../test/testing/folder-with.js';
import { stampOf } from './build-stamp.js';

const BUILD = {
  'dist/libs/one/code.js': 'a\nb\n',
  'package-lock.json': '{}\n',
  'migrations/1.sql': 'select 1;\n',
};

const stampWith = (changes: Record<string, string>) =>
  stampOf(folderWith({ ...BUILD, ...changes }));

test.each([
  ['dist/libs/one/code.js', 'c', ['code']],
  ['dist/scripts/new.js', 'c', ['code']],
  ['package-lock.json', '[]', ['lock']],
  ['migrations/2.sql', 'c', ['migrations']],
  ['dist/libs/one/code.js', 'a\r\nb\r\n', []],
  ['dist/libs/one/testing/fake.js', 'c', []],
  ['dist/test/bench/main.js', 'c', []],
])('writing %s as %j changes %j', (name, content, changed) => {
  const before = new Map(Object.entries(stampWith({})));
  const after = Object.entries(stampWith({ [name]: content }));
  expect(after.filter(([part, hash]) => before.get(part) !== hash).map(([part]) => part)).toEqual(
    changed,
  );
});
