// A resolved task: all that the engine and the assessment need, and nothing else.
import { z } from 'zod';
import { days, id } from '#protocol';
import { assessmentSpec } from './assessment-spec.js';
import { acquisitionSpec } from './business/acquisition.js';
import { billingSpec } from './business/billing.js';
import { booksSpec } from './business/books.js';
import { customersSpec } from './business/customers.js';
import { pricingSpec } from './business/pricing.js';
import { projectsSpec } from './business/projects.js';
import { scenarioSpec } from './business/scenario.js';
import { serviceSpec } from './business/service.js';
import { staffSpec } from './business/staff.js';
import { NO_SELF_SERVE } from './no-self-serve.js';
import { operatingSpec } from './operating-spec.js';

export const taskKind = z.enum(['long', 'crisis', 'mechanism']);

export const specShape = z.strictObject({
  semantics: z.enum(['engine1', 'engine2']).default('engine1'),
  task: z.strictObject({
    id,
    kind: taskKind,
    title: z.string().min(1).max(120),
    situation: z.string().min(1).max(3000),
  }),
  company: z.strictObject({
    id,
    family: id,
    name: z.string().min(1).max(120),
    description: z.string().min(1).max(1500),
  }),
  /** The date of day 0. */
  startDate: z.iso.date().regex(/^2[01]/, 'Choose a year from 2000 to 2199'),
  horizonDays: days.min(1).max(11_000),
  books: booksSpec,
  staff: staffSpec,
  projects: projectsSpec,
  service: serviceSpec,
  pricing: pricingSpec.default(NO_SELF_SERVE.pricing),
  billing: billingSpec.default(NO_SELF_SERVE.billing),
  customers: customersSpec.default(NO_SELF_SERVE.customers),
  acquisition: acquisitionSpec.default(NO_SELF_SERVE.acquisition),
  scenario: scenarioSpec.optional(),
  operating: operatingSpec.optional(),
  assessment: assessmentSpec,
});
export type Spec = z.infer<typeof specShape>;

/** The four self-serve sections come together, or are all left out. */
export function hasSelfServe(spec: Pick<Spec, 'customers'>): boolean {
  return spec.customers.segments.length > 0;
}

/** Without the sections that only stand in for absent ones. */
export function asWritten(spec: Pick<Spec, 'customers'>): object {
  if (hasSelfServe(spec)) return spec;
  return Object.fromEntries(Object.entries(spec).filter(([key]) => !(key in NO_SELF_SERVE)));
}

/** A development seed, or the 256 secret bits of a protected instance. */
export const seedSchema = z.union([z.int().min(1), z.string().regex(/^[0-9a-f]{64}$/)]);
export type Seed = z.infer<typeof seedSchema>;

/** A resolved task plus a seed, with the hashes of the corpus entries that it came from. */
export interface Instance {
  spec: Spec;
  seed: Seed;
  companyHash: string;
  taskHash: string;
}
