// What the parts of the financial verifier share.
import type { Expected } from '../expected.js';
import type { Context } from '../verifier.js';
import type { Transfers } from './transfers.js';

export interface Audit extends Context {
  expected: Expected;
  transfers: Transfers;
}

export function named<Item extends { id: string }>(
  items: readonly Item[],
  id: string | undefined,
): Item | undefined {
  for (const item of items) if (item.id === id) return item;
  return undefined;
}
