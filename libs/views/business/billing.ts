// Invoices, and the payouts that they add to the calendar.
import type { RowOf } from '#protocol';
import type { Knowledge, NoticeFolds } from '../knowledge.js';

interface Contribution {
  collector: string;
  payoutDay: number;
  payoutCents: number;
}

function invoiceRow(
  issued: Omit<RowOf<'invoices'>, 'recovered' | 'writtenOffCents'>,
  recovered: number,
  writtenOffCents: number,
): RowOf<'invoices'> {
  const { day, invoice, batch, amountCents, feeCents, charges, failed } = issued;
  return {
    day,
    invoice,
    batch,
    amountCents,
    feeCents,
    charges,
    failed,
    recovered,
    writtenOffCents,
  };
}

let lastNamed = { collector: '', day: 0, item: '', key: '' };

/** A day's invoices mostly join one payout, and a key is slow to look up while its text is new. */
function payoutNames(collector: string, day: number) {
  if (lastNamed.day !== day || lastNamed.collector !== collector) {
    lastNamed = { collector, day, item: `payout/${collector}`, key: `payout/${collector}/${day}` };
  }
  return lastNamed;
}

function addToPayout(known: Knowledge, { collector, payoutDay, payoutCents }: Contribution): null {
  if (!known.sheets.keeps('calendar')) return null;
  const { item, key } = payoutNames(collector, payoutDay);
  const amountCents = (known.sheets.get('calendar', key)?.amountCents ?? 0) + payoutCents;
  known.expect(key, { day: payoutDay, item, kind: 'payout', amountCents });
  return null;
}

export const billing: NoticeFolds<'billing'> = {
  'retries-set'(known, { day, retries, windowDays }) {
    known.order({ type: 'set-retries', retries, windowDays }, day);
    return `Failed cards get up to ${retries} retries within ${windowDays} days.`;
  },
  'processor-set'(known, { processor, fromDay }) {
    known.order({ type: 'switch-processor', processor }, fromDay);
    return `Cards are billed through ${processor} from day ${fromDay}.`;
  },
  'invoice-issued'(known, notice) {
    known.sheets.put('invoices', notice.invoice, invoiceRow(notice, 0, 0));
    return addToPayout(known, notice);
  },
  'retries-settled'(known, notice) {
    const { invoice, recovered, writtenOffCents } = notice;
    const issued = known.sheets.get('invoices', invoice);
    if (issued)
      known.sheets.put('invoices', invoice, invoiceRow(issued, recovered, writtenOffCents));
    return addToPayout(known, notice);
  },
  'refund-issued': addToPayout,
  'payout-received'(known, { day, collector }) {
    const item = `payout/${collector}`;
    known.unsettled.forEach((row, key) => {
      const isPaid = row.kind === 'payout' && row.day <= day && row.item === item;
      if (isPaid) known.amend(key, { status: 'settled' });
    });
    return null;
  },
  'payouts-held': (_known, { untilDay }) => `All payouts are held until day ${untilDay}.`,
};
