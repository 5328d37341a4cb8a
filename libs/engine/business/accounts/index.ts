// Named accounts: a live contract is invoiced in advance, earned by the day, and costs to deliver.
import { percent, PPM } from '#protocol';
import { openingAccountIds } from '#records';
import { ofPpm, scale } from '../../kernel/arithmetic.js';
import { earnedOn } from '../../kernel/earning.js';
import { prorate } from '../../kernel/finance.js';
import { transfer } from '../../kernel/ledger.js';
import { SECRET, type Mechanism, type Reading, type Turn } from '../../kernel/mechanism.js';
import { section } from '../../kernel/sections.js';
import { invoiceAccount } from '../collections/invoices.js';
import { driverPpm } from '../market.js';
import { downtimeCredit } from '../reliability.js';
import { openingUsageInvoice } from '../usage/billing.js';
import { accountChanged } from './publish.js';
import {
  accountOf,
  COMPLAINT_PPM,
  evolve,
  feeOf,
  follow,
  initial,
  isArchivable,
  liveAccountsOf,
  mrrOf,
  openingPeriod,
  tierOf,
} from './state.js';

type Entry = ReturnType<typeof section<'accounts'>>['opening']['contracts'][number];

function openContract(turn: Turn, entry: Entry, subject: string, place: number): void {
  const { tier, annualCents, termMonths, billingMonths, sla, monthlyUnits, firstEndsDay } = entry;
  const spreadDays = (entry.lastEndsDay ?? firstEndsDay) - firstEndsDay;
  const endsDay = firstEndsDay + Math.floor((spreadDays * place) / entry.count);
  const { fromDay, untilDay } = openingPeriod(turn, endsDay, billingMonths);
  const amountCents = feeOf(entry);
  const terms = { tier, annualCents, termMonths, billingMonths, sla, monthlyUnits };
  turn.emit(
    { type: 'contract-opened', subject, ...terms, endsDay },
    transfer('equity', 'deferred-revenue', prorate(amountCents, untilDay - 1, untilDay - fromDay)),
  );
  const account = accountOf(turn, subject);
  if (fromDay + tierOf(turn, account).netDays > 0) {
    invoiceAccount(turn, account, { kind: 'fee', amountCents, untilDay }, fromDay);
  }
  if (monthlyUnits > 0) openingUsageInvoice(turn, account);
}

function grantCredits(turn: Turn): void {
  for (const account of liveAccountsOf(turn)) {
    if (!account.sla) continue;
    const { downtimeMinutes, creditPpm } = downtimeCredit(turn, account);
    const amountCents = ofPpm(mrrOf(account), creditPpm);
    if (amountCents === 0) continue;
    turn.emit(
      { type: 'credit-granted', subject: account.id, downtimeMinutes, amountCents },
      transfer('refunds', 'credits-owed', amountCents),
    );
  }
}

function dailyDeliveryCents(reading: Reading): number {
  return scale(
    reading.state.accounts.totals.deliveryCents,
    driverPpm(reading, 'hosting'),
    365 * PPM,
  );
}

function bill(turn: Turn): void {
  const { calendar, state } = turn;
  for (const account of state.accounts.all) {
    if (account.status !== 'live' || (account.fee && account.fee.untilDay > state.day)) continue;
    const untilDay = calendar.addMonths(state.day, account.billingMonths, account.dayOfMonth);
    invoiceAccount(turn, account, { kind: 'fee', amountCents: feeOf(account), untilDay });
  }
  if (calendar.isMonthEnd(state.day) && turn.spec.operating?.reliability) grantCredits(turn);
}

/** After collections, so that an answer which is due today still comes. */
function archive(turn: Turn): void {
  const { calendar, state } = turn;
  if (!calendar.isMonthEnd(state.day)) return;
  if (state.accounts.all.some((account) => isArchivable(turn, account))) {
    turn.emit({ type: 'accounts-archived', subject: 'accounts' });
  }
}

export const accounts: Mechanism<'accounts'> = {
  initial,
  open(turn) {
    for (const entry of section(turn.spec, 'accounts').opening.contracts) {
      openingAccountIds(entry).forEach((id, place) => openContract(turn, entry, id, place));
    }
  },
  decide: {},
  intervene: {},
  advance: {
    customers: bill,
    receipts(turn) {
      archive(turn);

      const { earning } = turn.state.accounts;
      turn.emit(
        { type: 'contracts-accrued', subject: 'accounts' },
        transfer('deferred-revenue', 'revenue', earnedOn(earning, turn.state.day)),
        transfer('delivery', 'accrued-vendors', dailyDeliveryCents(turn)),
      );
    },
  },
  evolve,
  follow,
  publish: {
    'contract-opened': ({ subject }, reading) => accountChanged(reading, subject, 'opened'),
    'contract-signed': ({ subject }, reading) => accountChanged(reading, subject, 'signed'),
    'contract-live': ({ subject }, reading) => accountChanged(reading, subject, 'live'),
    'contracts-accrued': SECRET,
    'account-upset': ({ subject, upsetPpm }, reading) =>
      upsetPpm >= COMPLAINT_PPM ? accountChanged(reading, subject, 'complained') : [],
    'credit-granted': ({ day, subject, amountCents, downtimeMinutes }) => ({
      type: 'credit-granted',
      day,
      account: subject,
      amountCents,
      downtimeMinutes,
    }),
    'contract-ended': ({ subject, reason }, reading) => accountChanged(reading, subject, reason),
    'accounts-archived': SECRET,
  },
  cohort(count, { state }) {
    for (const account of state.accounts.all) {
      if (account.status === 'live' && account.liveDay === 0) count(account.id, 1, mrrOf(account));
    }
  },
  tally(figures, reading) {
    const { live, mrrCents } = reading.state.accounts.totals;
    figures.customers += live;
    figures.mrrCents += mrrCents;
    figures.dailyVendorsCents += dailyDeliveryCents(reading);
  },
  brief: (spec) => ({
    company: {
      tiers: section(spec, 'accounts').tiers.map((tier) => ({
        id: tier.id,
        about: tier.description,
        netDays: tier.netDays,
        onboardingHours: tier.onboardingHours,
        hostingCost: percent(tier.deliveryPpm),
        supportLoad: tier.supportLoad,
        ...(tier.certification && { needsCertification: tier.certification }),
      })),
    },
    levers: {},
  }),
};
