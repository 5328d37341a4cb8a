// The source hash names the code that decides and assesses episodes. It is computed at build, so
// that an installed package knows it without carrying its sources.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { canonicalHash, sha256 } from './canonical-json.js';
import { packagePath } from './package-path.js';

export const SOURCE_HASH_FILE = 'dist/source-hash.txt';

const DECIDING_FOLDERS = [
  'libs/agents/reference',
  'libs/assessment',
  'libs/engine',
  'libs/integrity',
  'libs/protocol',
  'libs/records',
  'libs/runtime',
  'libs/verification',
  'libs/views',
];

export function hashSources(root: string, folders: readonly string[] = DECIDING_FOLDERS): string {
  const files = folders
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map(
        (name) => `${folder}/${name.replaceAll('\\', '/')}`,
      ),
    )
    .filter((path) => path.endsWith('.ts') && !/\.test\.ts$|\/testing\//.test(path));
  const read = (path: string) => readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n');
  return canonicalHash(Object.fromEntries(files.map((path) => [path, sha256(read(path))])));
}

export function sourceHash(): string {
  return readFileSync(packagePath(SOURCE_HASH_FILE), 'utf8');
}
