export { mean, meanInterval, wilsonInterval, type Estimate } from './intervals.js';
