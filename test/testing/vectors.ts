// Published conformance vectors are not part of the repository. Tests that need them run when
// WORLDSEQ_VECTORS names their folder, and are reported as skipped otherwise.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.env.WORLDSEQ_VECTORS;

export const describeWithVectors = folder ? describe : describe.skip;

export function readVector(path: string): string {
  return readFileSync(join(folder ?? '', path), 'utf8');
}
