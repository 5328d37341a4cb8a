// Compares what reference cases expect with what the engine's arithmetic gives.
import type { ReferenceCase } from '#evidence';
import { workOut } from './work-out.js';

type Amounts = number | number[];
type Results = Partial<Record<string, Amounts | Record<string, number>>>;

export interface Comparison {
  field: string;
  expected: Amounts;
  found: Amounts;
  ok: boolean;
}

export interface CheckedCase extends Pick<ReferenceCase, 'id' | 'kind' | 'sourceId'> {
  ok: boolean;
  toleranceCents: number;
  comparisons: Comparison[];
}

export interface CasesCheck {
  ok: boolean;
  cases: CheckedCase[];
}

/** Each month becomes a field of its own, since a case may list only some. */
function byField(results: Results): Map<string, Amounts> {
  const fields = new Map<string, Amounts>();
  for (const [name, value] of Object.entries(results)) {
    if (typeof value === 'number' || Array.isArray(value)) fields.set(name, value);
    else
      for (const [key, cents] of Object.entries(value ?? {})) fields.set(`${name}.${key}`, cents);
  }
  return fields;
}

function agree(expected: Amounts, found: Amounts, tolerance: number): boolean {
  const [wanted, given] = [[expected].flat(), [found].flat()];
  return (
    wanted.length === given.length &&
    wanted.every((amount, index) => Math.abs(amount - Number(given[index])) <= tolerance)
  );
}

function checkCase(example: ReferenceCase): CheckedCase {
  const { id, kind, sourceId, toleranceCents } = example;
  const results = byField(workOut(example));
  const comparisons = [...byField(example.expect)].map(([field, expected]) => {
    // Only a month outside the term has no result, and it earns nothing.
    const found = results.get(field) ?? 0;
    const ok = agree(expected, found, field.includes('Cents') ? toleranceCents : 0);
    return { field, expected, found, ok };
  });
  return { id, kind, ok: comparisons.every(({ ok }) => ok), sourceId, toleranceCents, comparisons };
}

export function checkReferenceCases(examples: readonly ReferenceCase[]): CasesCheck {
  const cases = examples.map(checkCase);
  return { ok: cases.every(({ ok }) => ok), cases };
}
