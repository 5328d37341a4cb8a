// Median cost and balance-sheet ratios. Each company counts once, by its latest year.
import { z } from 'zod';
import { InputError } from '#protocol';
import { quantile } from '#statistics';
import { decimal, rowsOf, type Trace } from './trace.js';

const ifReported = z.preprocess((cell) => (cell === '' ? null : cell), decimal.nullable());
const amounts = {
  gross_profit: decimal,
  sales_marketing: decimal,
  research_development: decimal,
  general_admin: decimal,
  accounts_receivable: ifReported,
  deferred_revenue_current: ifReported,
};
const row = z.object({
  cik: decimal,
  period_end: z.iso.date('Give a date as YYYY-MM-DD'),
  revenue: decimal.pipe(z.number().positive()),
  ...amounts,
});

export const financials: Trace = {
  file: 'public-saas-annual-financials.csv',
  claim: 'public-saas-financials',
  derive(content) {
    const oldestFirst = rowsOf(content, row).toSorted(
      (one, other) => Date.parse(one.period_end) - Date.parse(other.period_end),
    );
    const latest = [...new Map(oldestFirst.map((year) => [year.cik, year])).values()];
    const overRevenue = (column: keyof typeof amounts) =>
      latest.flatMap((year) => (year[column] === null ? [] : year[column] / year.revenue));
    const median = (column: keyof typeof amounts) => {
      const ratios = overRevenue(column);
      if (ratios.length === 0) throw new InputError(`No company's latest row has ${column}`);
      return quantile(ratios, 0.5);
    };
    return {
      companies: latest.length,
      grossMarginPct: 100 * median('gross_profit'),
      salesMarketingPct: 100 * median('sales_marketing'),
      rndPct: 100 * median('research_development'),
      adminPct: 100 * median('general_admin'),
      receivableDays: 365 * median('accounts_receivable'),
      companiesWithReceivables: overRevenue('accounts_receivable').length,
      deferredRevenuePct: 100 * median('deferred_revenue_current'),
      companiesWithDeferredRevenue: overRevenue('deferred_revenue_current').length,
    };
  },
};
