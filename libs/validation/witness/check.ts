// The check that earns a certificate. It believes nothing that admission measured, and its
// problems name only what failed, since a verifier's own words could quote the witness.
import { same } from '#evaluation';
import { canonicalHash, sha256 } from '#integrity';
import type { Header, Seal } from '#records';
import { blindBaselines, verifyJournal } from '#runtime';
import { differences, type Binding, type Certificate } from './certificate.js';

export type WitnessCheck = { certificate: Certificate } | { problems: string[] };

export function journalText(lines: readonly string[]): string {
  return `${lines.join('\n')}\n`;
}

export function witnessHashOf(lines: readonly string[]): string {
  return sha256(journalText(lines));
}

function unmetConstraints({ spec, seed, baselines }: Header, { assessment }: Seal): string[] {
  const { ending, rules, goals, valueCents } = assessment;
  const { referenceCents, ...blind } = baselines;
  // A goal is only as hard as its baseline. Blind ones are played again where a goal rests on them.
  const isMeasuredFairly =
    referenceCents === valueCents &&
    (spec.assessment.counterfactuals.length === 0 || same(blind, blindBaselines(spec, seed)));
  return [
    ...(ending === 'horizon' ? [] : ['It does not reach the horizon.']),
    ...rules.flatMap(({ id, brokenDay }) =>
      brokenDay === null ? [] : `It breaks the rule ${id}.`,
    ),
    ...goals.flatMap(({ id, met }) => (met ? [] : `It misses the goal ${id}.`)),
    ...(isMeasuredFairly ? [] : ["Its baselines are not this instance's."]),
  ];
}

export function checkWitness(order: { binding: Binding; lines: readonly string[] }): WitnessCheck {
  const { binding, lines } = order;
  const { header, seal, journalHash, checks } = verifyJournal(lines);
  const problems = checks.flatMap(({ name, ok }) => (ok ? [] : `It fails the ${name} check.`));
  if (!header || !seal || !journalHash) return { problems: [...problems, 'It is not sealed.'] };
  const { sourceHash, companyHash, taskHash, spec, seed } = header;
  const hashes = { specHash: canonicalHash(spec), seedHash: canonicalHash(seed) };
  const found = { task: spec.task.id, sourceHash, companyHash, taskHash, ...hashes };
  problems.push(
    ...differences(found, binding).map((other) => `It is of another ${other}.`),
    ...unmetConstraints(header, seal),
  );
  if (problems.length > 0) return { problems };
  return { certificate: { ...binding, journalHash, witnessHash: witnessHashOf(lines) } };
}
