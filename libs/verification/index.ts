export type * from './books.js';
export { verify, type Verification } from './verify.js';
