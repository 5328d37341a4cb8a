// Where a claim comes from. A source's kind says how far to trust it.
import { z } from 'zod';
import { id } from '#protocol';

const firstHand = [
  'vendor-documentation',
  'contract-terms',
  'company-handbook',
  'company-statement',
  'government',
  'benchmark-report',
] as const;
const secondHand = ['secondary-summary', 'news', 'third-party-copy', 'dataset'] as const;

export const sourceSchema = z.strictObject({
  id,
  title: z.string().min(1),
  publisher: z.string().min(1),
  url: z.url({ protocol: /^https?$/ }),
  kind: z.enum([...firstHand, ...secondHand, 'practitioner-guidance']),
  published: z.union([z.string().min(1), z.int().transform(String)]).optional(),
  licence: z.string().min(1).optional(),
});
export type Source = z.infer<typeof sourceSchema>;
