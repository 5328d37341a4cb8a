export { assess, demandsInWords } from './assess.js';
export { valueText } from './statements.js';
export { valuationOf, valueCentsOf } from './valuation.js';
