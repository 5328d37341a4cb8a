export * from './accounts.js';
export type { DeclaredPlan } from './assessment-spec.js';
export type { Driver } from './business/market.js';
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
export * from './spec-consistency.js';
export * from './spec.js';
