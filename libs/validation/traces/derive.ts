// Derives figures from trace files, and compares them and the files' hashes with a corpus's claims.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Claim } from '#evidence';
import { sha256 } from '#integrity';
import { InputError } from '#protocol';
import { financials } from './financials.js';
import { incidents } from './incidents.js';
import { survival } from './survival.js';
import type { Trace } from './trace.js';

const TRACES = [incidents, survival, financials];

/** A figure that the claim leaves out is only reported; one that the trace does not give fails. */
export interface Compared<Value> {
  claimed: Value | null;
  found: Value | null;
  ok: boolean;
}

export interface DerivedTrace {
  file: string;
  claim: string;
  ok: boolean;
  sha256: Compared<string>;
  figures: (Compared<number> & { name: string })[];
}

export interface Derivation {
  ok: boolean;
  traces: DerivedTrace[];
}

function measure(trace: Trace, dir: string) {
  const path = join(dir, trace.file);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    const files = TRACES.map(({ file }) => file).join(', ');
    throw new InputError(`There is no file ${path}. Name a folder that holds ${files}.`);
  }
  const content = readFileSync(path);
  try {
    return { hash: sha256(content), derived: new Map(Object.entries(trace.derive(content))) };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}

function compare(trace: Trace, dir: string, claims: readonly Claim[]): DerivedTrace {
  const claim = claims.find(({ id }) => id === trace.claim);
  if (claim?.class !== 'measured-trace') {
    throw new InputError(
      `The corpus has no measured-trace claim "${trace.claim}" to compare ${trace.file} with. Add it, or use the built-in corpus.`,
    );
  }
  const { hash, derived } = measure(trace, dir);
  const stated = new Map(Object.entries(claim.values));
  const figures = [...new Set([...derived.keys(), ...stated.keys()])].map((name) => {
    const [claimed = null, exact] = [stated.get(name), derived.get(name)];
    const found = exact === undefined ? null : Math.round(exact * 10) / 10;
    return { name, claimed, found, ok: claimed === null || claimed === found };
  });
  const claimed = claim.derivation?.sha256 ?? null;
  const hashes = { claimed, found: hash, ok: claimed === hash };
  const ok = hashes.ok && figures.every((figure) => figure.ok);
  return { file: trace.file, claim: claim.id, ok, sha256: hashes, figures };
}

/** Figures are compared to one decimal place. */
export function deriveFromTraces(dir: string, claims: readonly Claim[]): Derivation {
  const traces = TRACES.map((trace) => compare(trace, dir, claims));
  return { ok: traces.every(({ ok }) => ok), traces };
}
