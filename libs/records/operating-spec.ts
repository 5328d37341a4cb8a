// The operating sections. A company has a mechanism only if it has that mechanism's section.
import { z } from 'zod';
import { accountsSpec } from './business/accounts.js';
import { collectionsSpec } from './business/collections.js';
import { competitorSpec } from './business/competitor.js';
import { complianceSpec } from './business/compliance.js';
import { exitsSpec } from './business/exits.js';
import { financingSpec } from './business/financing.js';
import { fulfilmentSpec } from './business/fulfilment.js';
import { informationSpec } from './business/information.js';
import { payablesSpec } from './business/payables.js';
import { releasesSpec } from './business/releases.js';
import { reliabilitySpec } from './business/reliability.js';
import { renewalSpec } from './business/renewal.js';
import { salesSpec } from './business/sales.js';
import { usageSpec } from './business/usage.js';

export const operatingSpec = z.strictObject({
  accounts: accountsSpec.optional(),
  sales: salesSpec.optional(),
  fulfilment: fulfilmentSpec.optional(),
  renewal: renewalSpec.optional(),
  collections: collectionsSpec.optional(),
  payables: payablesSpec.optional(),
  usage: usageSpec.optional(),
  releases: releasesSpec.optional(),
  reliability: reliabilitySpec.optional(),
  compliance: complianceSpec.optional(),
  financing: financingSpec.optional(),
  competitor: competitorSpec.optional(),
  information: informationSpec.optional(),
  exits: exitsSpec.optional(),
});
export type Operating = Required<z.infer<typeof operatingSpec>>;
