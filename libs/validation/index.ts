export { checkReferenceCases, type CasesCheck } from './reference-cases/check.js';
export { deriveFromTraces, type Derivation } from './traces/derive.js';
export { TrialPool } from './tune/trial-pool.js';
export { STANDARD_ROLLOUTS, tune, type TuneResult } from './tune/tune.js';
export { agentsAsserted, checkAssertions } from './assertions/check.js';
export type { AssertedPlay, AssertionResult } from './assertions/check.js';
export type { HeldParameter } from './ensemble/dimensions.js';
export { ensembleOf, heldParameters } from './ensemble/ensemble.js';
