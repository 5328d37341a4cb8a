export { checkReferenceCases, type CasesCheck } from './reference-cases/check.js';
export { deriveFromTraces, type Derivation } from './traces/derive.js';
export { TrialPool } from './tune/trial-pool.js';
export { STANDARD_ROLLOUTS, tune, type TuneResult } from './tune/tune.js';
