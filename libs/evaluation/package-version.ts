// This release's version. The command line loads this file at every start, by its path, so it
// imports no library.
import { createRequire } from 'node:module';

export function packageVersion(): string {
  return (createRequire(import.meta.url)('#package') as { version: string }).version;
}
