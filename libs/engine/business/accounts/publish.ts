// An account as the player sees it, gathered field by field from the mechanisms that touch it.
import type { AccountRow, NoticeOf } from '#protocol';
import { byId, findById } from '../../kernel/lookup.js';
import type { Reading } from '../../kernel/mechanism.js';
import { isCertified } from '../compliance.js';
import { hasShipped } from '../projects/state.js';
import { accountOf, mrrOf, tierOf, type Account } from './state.js';

type Changed = Extract<NoticeOf<'accounts'>, { type: 'account-changed' }>;

/** Bad news from an account with this share of contracted revenue stops an advance. */
const LARGE_SHARE = 0.02;
const BAD_NEWS: Changed['change'][] = ['notice', 'broken-promise', 'not-ready', 'unpaid'];

function minutesLeft({ state }: Reading, id: string): number {
  return findById(state.fulfilment.queue, id)?.minutesLeft ?? 0;
}

/** What stands between a signed account and going live. */
export function waitingFor(reading: Reading, account: Account): string[] {
  const { certification } = tierOf(reading, account);
  const { promise } = account;
  return [
    ...(minutesLeft(reading, account.id) > 0 ? ['onboarding'] : []),
    ...(promise && !hasShipped(reading, promise.project) ? [promise.project] : []),
    ...(certification && !isCertified(reading, certification) ? [certification] : []),
  ];
}

function renewalOf({ state }: Reading, id: string): Pick<AccountRow, 'renewal' | 'renewalCents'> {
  const { agreed, offer, leaving, decision, quoteCents, asked } = byId(state.renewal.terms, id);
  if (agreed) return { renewal: 'agreed', renewalCents: agreed.annualCents };
  if (offer) return { renewal: 'asked', renewalCents: offer.annualCents };
  if (leaving) return { renewal: 'leaving', renewalCents: null };
  if (decision === 'notice') return { renewal: 'notice', renewalCents: quoteCents };
  if (quoteCents !== null) return { renewal: 'quoted', renewalCents: quoteCents };
  return { renewal: asked.early ? 'refused' : 'open', renewalCents: null };
}

export function accountChanged(reading: Reading, id: string, change: Changed['change']): Changed {
  const { day, accounts, collections } = reading.state;
  const account = accountOf(reading, id);
  const { tier, annualCents, billingMonths, sla, complaint, status } = account;
  const suspended = status === 'live' && byId(collections.payers, id).suspendedDay !== null;
  const { renewal, renewalCents } = renewalOf(reading, id);
  const isLarge = annualCents / 12 + account.usageCents >= LARGE_SHARE * accounts.totals.mrrCents;
  return {
    type: 'account-changed',
    day,
    change,
    urgent: isLarge && BAD_NEWS.includes(change),
    account: {
      account: id,
      annualCents,
      billingMonths,
      complaint,
      endsDay: status === 'live' ? account.endsDay : null,
      hoursLeft: status === 'signed' ? Math.ceil(minutesLeft(reading, id) / 60) : null,
      mrrCents: mrrOf(account),
      promisedDay: status === 'signed' ? (account.promise?.byDay ?? null) : null,
      readyByDay: status === 'signed' ? account.readyByDay : null,
      renewal,
      renewalCents,
      sla,
      status: suspended ? 'suspended' : status,
      tier,
      waitingFor: status === 'signed' ? waitingFor(reading, account).join(' ') : null,
    },
  };
}
