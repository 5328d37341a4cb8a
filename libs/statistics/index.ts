export { mean, meanInterval, wilsonInterval, type Estimate } from './intervals.js';
export { quantile } from './quantile.js';
