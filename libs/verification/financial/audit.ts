// What the parts of the financial verifier share.
import type { Commitment } from '#protocol';
import type { Fact } from '#records';
import type { Expected } from '../expected.js';
import type { Context } from '../verifier.js';
import type { Transfers } from './transfers.js';

export interface Audit extends Context {
  expected: Expected;
  transfers: Transfers;
}

/** For a commitment that was accepted against the rules. */
export function expectRefusal(audit: Audit, { type }: Commitment, since: string): void {
  audit.problems.add(audit.registers.day, type, `a refusal, since ${since}`, 'its acceptance');
}

export function checkIsNew(audit: Audit, fact: Fact, held: ReadonlyMap<string, unknown>): void {
  if (held.has(fact.subject)) audit.problems.with(fact, 'a new subject', 'one in use');
}

export function named<Item extends { id: string }>(
  items: readonly Item[],
  id: string | undefined,
): Item | undefined {
  for (const item of items) if (item.id === id) return item;
  return undefined;
}
