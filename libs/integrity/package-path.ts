// Finds the package's own files, from source and from a build alike.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export function packagePath(...parts: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve('#package')), ...parts);
}
