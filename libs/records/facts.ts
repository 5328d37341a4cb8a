// Every private event, by the mechanism that owns it.
import type { z } from 'zod';
import { unionOf } from '#protocol';
import { accountsFacts } from './business/accounts.js';
import { acquisitionFacts } from './business/acquisition.js';
import { billingFacts } from './business/billing.js';
import { booksFacts } from './business/books.js';
import { collectionsFacts } from './business/collections.js';
import { competitorFacts } from './business/competitor.js';
import { complianceFacts } from './business/compliance.js';
import { customersFacts } from './business/customers.js';
import { exitsFacts } from './business/exits.js';
import { financingFacts } from './business/financing.js';
import { fulfilmentFacts } from './business/fulfilment.js';
import { informationFacts } from './business/information.js';
import { marketFacts } from './business/market.js';
import { payablesFacts } from './business/payables.js';
import { pricingFacts } from './business/pricing.js';
import { projectsFacts } from './business/projects.js';
import { releasesFacts } from './business/releases.js';
import { reliabilityFacts } from './business/reliability.js';
import { renewalFacts } from './business/renewal.js';
import { retentionFacts } from './business/retention.js';
import { salesFacts } from './business/sales.js';
import { scenarioFacts } from './business/scenario.js';
import { serviceFacts } from './business/service.js';
import { staffFacts } from './business/staff.js';
import { usageFacts } from './business/usage.js';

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
  retention: retentionFacts,
  accounts: accountsFacts,
  sales: salesFacts,
  fulfilment: fulfilmentFacts,
  renewal: renewalFacts,
  collections: collectionsFacts,
  payables: payablesFacts,
  usage: usageFacts,
  releases: releasesFacts,
  reliability: reliabilityFacts,
  compliance: complianceFacts,
  financing: financingFacts,
  competitor: competitorFacts,
  information: informationFacts,
  exits: exitsFacts,
};

export type MechanismName = keyof typeof owned;
export type FactOf<Name extends MechanismName> = z.infer<(typeof owned)[Name][number]>;
export type Fact = FactOf<MechanismName>;
export type FactNamed<Type extends Fact['type']> = Extract<Fact, { type: Type }>;

export const factSchema = unionOf(Object.values(owned).flatMap((facts) => [...facts]));
