// A month's statement, read from the ledger at its two ends.
import type { Notice } from '#protocol';
import type { Account } from '#records';
import { credited } from '../../kernel/ledger.js';
import type { Reading } from '../../kernel/mechanism.js';

export function statement({ state, calendar }: Reading): Notice {
  const { monthOpening, monthClosing: closing } = state.books;
  const spent = (account: Account) => closing[account] - monthOpening[account];
  const costs = {
    refundsCents: spent('refunds'),
    badDebtCents: spent('bad-debt'),
    hostingCents: spent('hosting'),
    paymentFeesCents: spent('payment-fees'),
    wagesCents: spent('wages'),
    contractorsCents: spent('contractors'),
    marketingCents: spent('marketing'),
    overheadCents: spent('overhead'),
    oneOffCents: spent('one-off'),
  };
  const revenueCents = 0 - spent('revenue');
  const payablesCents =
    credited(closing, 'payables') +
    credited(closing, 'accrued-payroll') +
    credited(closing, 'accrued-vendors');
  const deferredRevenueCents = credited(closing, 'deferred-revenue');
  const assetsCents = closing.cash + closing['in-transit'] + closing.receivables;
  return {
    type: 'statement',
    day: state.day,
    month: calendar.date(state.day).slice(0, 7),
    revenueCents,
    ...costs,
    profitCents: Object.values(costs).reduce((left, cost) => left - cost, revenueCents),
    cashFlowCents: spent('cash'),
    cashCents: closing.cash,
    inTransitCents: closing['in-transit'],
    receivablesCents: closing.receivables,
    payablesCents,
    deferredRevenueCents,
    equityCents: assetsCents - payablesCents - deferredRevenueCents,
  };
}
