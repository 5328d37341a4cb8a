// Gathers the sources, claims and reference cases of every file in the evidence folder.
import { z } from 'zod';
import { claimSchema, referenceCaseSchema, sourceMismatch, sourceSchema } from '#evidence';
import type { Claim, ReferenceCase, Source } from '#evidence';
import { usable, yamlFilesIn, type Entries } from './folder.js';
import { childrenOf, follow, type Path } from './paths.js';
import type { Place, Problems } from './problems.js';
import { parseLocated, type Located } from './schema-issues.js';
import { readYaml } from './yaml-file.js';

const list = z.array(z.unknown()).optional();
export const evidenceFile = z.strictObject({ sources: list, claims: list, cases: list });

export interface Listed<Entry> {
  entries: Entries<Entry>;
  placeOf(id: string, ...path: Path): Place;
}

/** Parses item by item, so that one bad item does not make all of its neighbours unknown. */
export function readLists<Entry>(
  files: readonly Located[],
  key: string,
  schema: z.ZodType<Entry>,
  problems: Problems,
): Listed<Entry> {
  const entries = new Map<string, Entry | undefined>();
  const items = new Map<string, Located>();
  for (const file of files) {
    for (const child of childrenOf(follow(file.data, [key]).value)) {
      const placeOf = (path: Path) => file.placeOf([key, child.key, ...path]);
      const item = { data: child.value, placeOf };
      const entry = parseLocated(schema, item, problems);
      const first = items.get(child.name)?.placeOf([]);
      if (!first) {
        entries.set(child.name, entry);
        items.set(child.name, item);
      } else if (entry) {
        problems.add(placeOf(['id']), `This id is already used at ${first.file}:${first.line}`);
      }
    }
  }
  const placeOf = (id: string, ...path: Path) => {
    const item = items.get(id);
    if (!item) throw new Error(`"${id}" was not read.`);
    return item.placeOf(path);
  };
  return { entries, placeOf };
}

export interface Evidence {
  sources: Listed<Source>;
  claims: Listed<Claim>;
  cases: Listed<ReferenceCase>;
  /** With a file unread, a name that seems unknown may well be in it. */
  complete: boolean;
}

export function readEvidence(folder: string, problems: Problems): Evidence {
  const paths = yamlFilesIn(folder, problems);
  const files = paths
    .flatMap((path) => readYaml(path, problems) ?? [])
    .filter((file) => parseLocated(evidenceFile, file, problems));
  const complete = files.length === paths.length;
  const sources = readLists(files, 'sources', sourceSchema, problems);
  const claims = readLists(files, 'claims', claimSchema, problems);
  const cases = readLists(files, 'cases', referenceCaseSchema, problems);
  const requireSource = (source: string, place: Place) => {
    if (!complete || sources.entries.has(source)) return;
    problems.add(place, `There is no source "${source}"; list it under sources in ${folder}`);
  };
  for (const [id, claim] of claims.entries) {
    if (claim?.source === undefined) continue;
    const source = sources.entries.get(claim.source);
    const mismatch = source && sourceMismatch(claim, source);
    if (mismatch) problems.add(claims.placeOf(id, 'class'), mismatch);
    requireSource(claim.source, claims.placeOf(id, 'source'));
  }
  for (const { id, sourceId } of usable(cases.entries)) {
    requireSource(sourceId, cases.placeOf(id, 'sourceId'));
  }
  return { sources, claims, cases, complete };
}
