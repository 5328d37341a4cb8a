// Every private event, by the mechanism that owns it.
import type { z } from 'zod';
import { unionOf } from '#protocol';
import { acquisitionFacts } from './business/acquisition.js';
import { billingFacts } from './business/billing.js';
import { booksFacts } from './business/books.js';
import { customersFacts } from './business/customers.js';
import { marketFacts } from './business/market.js';
import { pricingFacts } from './business/pricing.js';
import { projectsFacts } from './business/projects.js';
import { scenarioFacts } from './business/scenario.js';
import { serviceFacts } from './business/service.js';
import { staffFacts } from './business/staff.js';

const owned = {
  books: booksFacts,
  market: marketFacts,
  staff: staffFacts,
  projects: projectsFacts,
  service: serviceFacts,
  pricing: pricingFacts,
  billing: billingFacts,
  customers: customersFacts,
  acquisition: acquisitionFacts,
  scenario: scenarioFacts,
};

export type MechanismName = keyof typeof owned;
export type FactOf<Name extends MechanismName> = z.infer<(typeof owned)[Name][number]>;
export type Fact = FactOf<MechanismName>;
export type FactNamed<Type extends Fact['type']> = Extract<Fact, { type: Type }>;

export const factSchema = unionOf(Object.values(owned).flatMap((facts) => [...facts]));
