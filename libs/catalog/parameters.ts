// Binds each number to the last citation whose pattern matches it, and checks that it is supported.
import { z } from 'zod';
import { citationSchema, supportOf } from '#evidence';
import type { Citation, EvidenceClass, Range, Support } from '#evidence';
import type { Evidence } from './evidence-files.js';
import { matches, type NumberAt, type Path } from './paths.js';
import type { Place, Problems } from './problems.js';
import type { Located } from './schema-issues.js';

export interface Parameter {
  path: string;
  value: number;
  claim: string;
  class: EvidenceClass;
  /** What the evidence leaves open. Both ends equal the value where it gives one figure. */
  range: Range;
}

export const citationsSchema = z.record(z.string(), citationSchema).default({});

export interface Citing {
  pattern: string[];
  place: Place;
  /** Absent where the citation is itself at fault. */
  basis?: { claim: string; class: EvidenceClass; support: Support };
}

/** The citations of one file, each checked against its claim and against the numbers there are. */
export function readCitations(
  citations: Record<string, Citation>,
  file: Located,
  covers: (pattern: string[]) => boolean,
  evidence: Evidence,
  problems: Problems,
): Citing[] {
  return Object.entries(citations).map(([text, citation]) => {
    const citing = { pattern: text.split('.'), place: file.placeOf(['citations', text]) };
    if (!covers(citing.pattern)) {
      const hint = covers([...citing.pattern, '**'])
        ? `write ${text}.** for those beneath it`
        : 'check its spelling, and name list items by their id';
      problems.add(citing.place, `This pattern matches no number; ${hint}`);
    }
    const claim = evidence.claims.entries.get(citation.claim);
    if (!claim) {
      if (evidence.complete && !evidence.claims.entries.has(citation.claim)) {
        const message = `There is no claim "${citation.claim}"; list it under claims in the evidence folder`;
        problems.add(citing.place, message);
      }
      return citing;
    }
    const support = supportOf(citation, claim);
    if (typeof support !== 'string') {
      return { ...citing, basis: { claim: claim.id, class: claim.class, support } };
    }
    problems.add(citing.place, support);
    return citing;
  });
}

export function covering(numbers: readonly NumberAt[]): (pattern: string[]) => boolean {
  return (pattern) => numbers.some(({ names }) => matches(pattern, names));
}

/** Sorted by path. `needsCitation` says which numbers may not go without. */
export function bindParameters(
  numbers: readonly NumberAt[],
  citings: readonly Citing[],
  needsCitation: (path: Path) => boolean,
  placeOf: (path: Path) => Place,
  problems: Problems,
): Parameter[] {
  const parameters: Parameter[] = [];
  for (const { path, names, value } of numbers) {
    const citing = citings.findLast(({ pattern }) => matches(pattern, names));
    if (!citing && needsCitation(path)) {
      const message = `This parameter cites no claim; add ${names.join('.')} to citations`;
      problems.add(placeOf(path), message);
    }
    if (!citing?.basis) continue;
    const { support, ...basis } = citing.basis;
    const [low, high] = support.allowed;
    if (value < low || value > high) {
      const allowed = low === high ? `only ${low}` : `${low} to ${high}`;
      const cited = `"${basis.claim}", as cited at ${citing.place.file}:${citing.place.line}`;
      problems.add(placeOf(path), `This is ${value}, but ${cited}, supports ${allowed}`);
    }
    parameters.push({ path: names.join('.'), value, ...basis, range: support.rangeOf(value) });
  }
  return parameters.sort((one, other) => (one.path < other.path ? -1 : 1));
}

/** Opening sizes are plainly authored. */
export function isBehavioural(path: Path): boolean {
  return !path.includes('opening');
}
