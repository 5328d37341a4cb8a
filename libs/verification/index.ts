export type * from './books.js';
export { verify, type Verification, type VerifyOptions } from './verify.js';
