export { Engine, type EngineOptions, type Transition } from './engine.js';
export type { State } from './kernel/mechanism.js';
export { publicTerms } from './terms.js';
