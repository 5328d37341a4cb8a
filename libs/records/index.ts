export * from './accounts.js';
export type { DeclaredPlan } from './assessment-spec.js';
export { openingAccountIds } from './business/accounts.js';
export { RINGS } from './business/releases.js';
export type { Trouble } from './business/collections.js';
export type { Driver, Effect } from './business/market.js';
export { MAX_WINDOW_DAYS, SEAT_PRICE_CENTS } from './business/pricing.js';
export type {
  Condition,
  Drawn,
  Intervention,
  InterventionOf,
  ScenarioEvent,
} from './business/scenario.js';
export * from './facts.js';
export * from './journal.js';
export type { Operating } from './operating-spec.js';
export * from './spec-consistency.js';
export * from './spec.js';
