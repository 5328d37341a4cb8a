// Claims, in four classes that never merge. Only a hypothesis may go without a source.
import { z } from 'zod';
import { factor, id, PPM, share } from '#protocol';
import type { Source } from './source.js';

const text = z.string().min(1);

const stated = {
  id,
  topic: id,
  statement: text,
  values: z.record(z.string(), z.number()).default({}),
};

const attribution = {
  source: id,
  unit: text,
  population: text,
  period: z.union([text, z.int().transform(String)]),
};

/** How figures were computed from observations that the corpus does not hold. */
const derivation = z.strictObject({
  method: text,
  origin: text,
  sha256: z.hash('sha256').optional(),
});

/** A range relative to each value that cites the hypothesis. */
const spread = z
  .strictObject({ lowPpm: share, highPpm: factor.min(PPM) })
  .refine(({ lowPpm, highPpm }) => lowPpm < highPpm, 'lowPpm must be below highPpm');

const hypothesis = z
  .strictObject({
    class: z.literal('authored-hypothesis'),
    ...stated,
    ...z.object(attribution).partial().shape,
    spread: spread.optional(),
    /** Absolute ranges, each as the keys of its two ends in `values`. */
    ranges: z.array(z.tuple([text, text])).default([]),
  })
  .superRefine(({ ranges, values }, context) => {
    ranges.forEach(([low, high], index) => {
      if (Number(values[low]) < Number(values[high])) return;
      const message = 'Name two keys of values, the lower first';
      context.addIssue({ code: 'custom', path: ['ranges', index], message });
    });
  });

export const claimSchema = z.discriminatedUnion('class', [
  z.strictObject({ class: z.literal('documented-rule'), ...stated, ...attribution }),
  z.strictObject({
    class: z.literal('measured-trace'),
    ...stated,
    ...attribution,
    derivation: derivation.optional(),
  }),
  z.strictObject({ class: z.literal('aggregate-calibration'), ...stated, ...attribution }),
  hypothesis,
]);
export type Claim = z.infer<typeof claimSchema>;
export type EvidenceClass = Claim['class'];

/** Why a source cannot stand behind a claim of this class, if it cannot. */
export function sourceMismatch(claim: Claim, source: Source): string | undefined {
  if (source.kind !== 'practitioner-guidance' || claim.class === 'authored-hypothesis') return;
  return `"${source.id}" is practitioner guidance, which shows no sample; use class: authored-hypothesis`;
}

/** A hypothesis with no range of its own, so that each citation must give one. */
export function lacksRange(claim: Claim): boolean {
  return claim.class === 'authored-hypothesis' && !claim.spread && claim.ranges.length === 0;
}
