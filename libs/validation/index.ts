export { checkReferenceCases, type CasesCheck } from './reference-cases/check.js';
export { deriveFromTraces, type Derivation } from './traces/derive.js';
