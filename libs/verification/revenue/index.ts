// The revenue verifier: every invoice to a named account equals the terms that were accepted.
import type { Operating } from '#records';
import { Composite, type Part, type PartContext } from '../composite.js';
import type { Context } from '../verifier.js';
import { Deals } from './deals.js';
import { Fees } from './fees.js';
import { Leads } from './leads.js';
import { Metering } from './metering.js';
import { ServiceCredits } from './service-credits.js';
import { UsageInvoices } from './usage-invoices.js';
import { UsageOrders } from './usage-orders.js';

function usageParts(context: PartContext, terms: Operating['usage']): Part[] {
  const orders = new UsageOrders(context, terms);
  const invoices = new UsageInvoices(context, terms, orders);
  return [orders, invoices, new Metering(context, terms, orders, invoices)];
}

export class RevenueVerifier extends Composite {
  constructor(context: Context) {
    const { accounts, sales, usage, reliability } = context.spec.operating ?? {};
    super(context, (shared) => [
      sales && new Leads(shared, sales),
      sales && new Deals(shared, sales),
      accounts && new Fees(shared, accounts),
      accounts && new ServiceCredits(shared, reliability?.sla ?? []),
      ...(usage ? usageParts(shared, usage) : []),
    ]);
  }
}
