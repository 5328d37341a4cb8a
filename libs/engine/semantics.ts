// The two lists of mechanisms that run on the one kernel. Order matters: within a phase, and for
// requests and accruals, mechanisms take their turns as listed.
import type { Spec } from '#records';
import { acquisition } from './business/acquisition/index.js';
import { billing } from './business/billing/index.js';
import { books } from './business/books/index.js';
import { customers } from './business/customers/index.js';
import { market } from './business/market.js';
import { pricing } from './business/pricing/index.js';
import { projects } from './business/projects/index.js';
import { scenario } from './business/scenario.js';
import { service } from './business/service.js';
import { staff } from './business/staff/index.js';
import { dispatchOf, type Dispatch, type Installed } from './kernel/dispatch.js';

const core: Installed[] = [
  { name: 'books', mechanism: books },
  { name: 'market', mechanism: market },
  { name: 'staff', mechanism: staff },
  { name: 'projects', mechanism: projects },
  { name: 'service', mechanism: service },
  { name: 'pricing', mechanism: pricing },
  { name: 'billing', mechanism: billing },
  { name: 'customers', mechanism: customers },
  { name: 'acquisition', mechanism: acquisition },
];

export const semantics: Record<Spec['semantics'], Dispatch> = {
  engine1: dispatchOf(core),
  engine2: dispatchOf([...core, { name: 'scenario', mechanism: scenario }]),
};
