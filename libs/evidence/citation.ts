// A citation ties a parameter to a claim, and so to the values that the claim supports.
import { z } from 'zod';
import { id, PPM } from '#protocol';
import type { Claim } from './claim.js';

const spelledOut = z
  .strictObject({
    claim: id,
    range: z
      .tuple([z.number(), z.number()])
      .refine(([low, high]) => low < high, 'Give [low, high], with low below high')
      .optional(),
    value: z.string().optional(),
    between: z.tuple([z.string(), z.string()]).optional(),
    scale: z.number().positive().optional(),
    note: z.string().min(1).optional(),
  })
  .refine(
    ({ range, value, between }) => [range, value, between].filter(Boolean).length <= 1,
    'Give only one of range, value and between',
  )
  .refine(
    ({ scale, value, between }) => !scale || Boolean(value ?? between),
    'A scale goes with value or between',
  );
export type Citation = z.infer<typeof spelledOut>;

export const citationSchema = z.union([id.transform((claim): Citation => ({ claim })), spelledOut]);

/** Both ends are included. */
export type Range = [low: number, high: number];

/** What a citation allows: the values that may be written, and the range that each stands for. */
export interface Support {
  allowed: Range;
  rangeOf(value: number): Range;
}

const ordered = (one: number, other: number): Range => [Math.min(one, other), Math.max(one, other)];
const fixed = (allowed: Range): Support => ({ allowed, rangeOf: () => [...allowed] });

/** Fifteen digits drop binary noise, so that 1.005 x 100 rounds up as it does on paper. */
const rounded = (value: number) => Math.round(Number(value.toPrecision(15)));

function spreading(claim: Claim, allowed: Range): Support | string {
  if (claim.class !== 'authored-hypothesis') {
    return `"${claim.id}" is of class ${claim.class}; say which figure applies with value: KEY or between: [KEY, KEY]. ${figuresOf(claim)}`;
  }
  if (!claim.spread) {
    const choice = claim.ranges.length > 0 ? `use ${rangesOf(claim.ranges)}` : 'give it a spread';
    return `The hypothesis "${claim.id}" has no range here; ${choice}, or cite it with range: [low, high]`;
  }
  const { lowPpm, highPpm } = claim.spread;
  const times = (value: number, ppm: number) => rounded((value * ppm) / PPM);
  return { allowed, rangeOf: (value) => ordered(times(value, lowPpm), times(value, highPpm)) };
}

function figuresOf({ values }: Claim): string {
  const keys = Object.keys(values);
  return keys.length > 0 ? `Its figures: ${keys.join(', ')}` : 'It has no figures';
}

function rangesOf(ranges: readonly string[][]): string {
  return ranges.map((ends) => `between: [${ends.join(', ')}]`).join(' or ');
}

/** What the citation supports or, as text, why it cannot be used with this claim. */
export function supportOf(citation: Citation, claim: Claim): Support | string {
  const isHypothesis = claim.class === 'authored-hypothesis';
  if (citation.range) {
    if (isHypothesis) return fixed(citation.range);
    return `Only a hypothesis takes an authored range, and "${claim.id}" is of class ${claim.class}; use value or between. ${figuresOf(claim)}`;
  }
  const { value, between, scale = 1 } = citation;
  const keys = value === undefined ? between : [value];
  if (!keys) return spreading(claim, [-Infinity, Infinity]);

  const unknown = keys.find((key) => !Object.hasOwn(claim.values, key));
  if (unknown !== undefined) return `"${claim.id}" has no figure "${unknown}". ${figuresOf(claim)}`;
  const figures = keys.map((key) => rounded(Number(claim.values[key]) * scale));
  const allowed: Range = [Math.min(...figures), Math.max(...figures)];
  return isHypothesis && allowed[0] === allowed[1] ? spreading(claim, allowed) : fixed(allowed);
}
