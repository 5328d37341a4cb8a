export * from './citation.js';
export * from './claim.js';
export * from './source.js';
