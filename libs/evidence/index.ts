export * from './citation.js';
export * from './claim.js';
export * from './reference-case.js';
export * from './source.js';
