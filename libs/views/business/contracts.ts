// Named accounts: the pipeline, contracts, renewals and what is owed.
import { dollars, percent, type NoticeOf } from '#protocol';
import type { NoticeFolds } from '../knowledge.js';

type AccountChange = Extract<NoticeOf<'accounts'>, { type: 'account-changed' }>['change'];

/** An account below this share of revenue is routine, unless the news calls for a decision. */
const NOTABLE_SHARE = 0.01;
const ALWAYS_TOLD: AccountChange[] = [
  'notice',
  'agreed',
  'refused',
  'suspended',
  'broken-promise',
  'not-ready',
  'unpaid',
];

const ACCOUNT_NEWS: Record<AccountChange, string | null> = {
  opened: null,
  waiting: null,
  billed: null,
  quoted: null,
  asked: null,
  signed: 'has signed',
  live: 'has gone live',
  complained: 'has complained',
  notice: 'has given notice',
  refused: 'has refused your offer',
  agreed: 'has accepted your offer',
  leaving: 'missed its notice window: it renews once more, and then leaves',
  renewed: 'has renewed',
  suspended: 'is suspended',
  resumed: 'is served again',
  'not-renewed': 'has left',
  'broken-promise': 'has walked away from a broken promise',
  'not-ready': 'has walked away, since you were not ready',
  unpaid: 'has been ended for not paying',
  exit: 'has been ended by your exit',
};

export const accounts: NoticeFolds<'accounts'> = {
  'account-changed'({ sheets, position }, { change, account: row }) {
    const { account, annualCents, mrrCents, complaint, endsDay, status } = row;
    const before = sheets.get('accounts', account);
    sheets.put('accounts', account, {
      account,
      tier: row.tier,
      status,
      annualCents,
      mrrCents,
      billingMonths: row.billingMonths,
      sla: row.sla,
      waitingFor: row.waitingFor,
      hoursLeft: row.hoursLeft,
      promisedDay: row.promisedDay,
      readyByDay: row.readyByDay,
      endsDay,
      renewal: row.renewal,
      renewalCents: row.renewalCents,
      complaint,
    });
    const monthlyCents = Math.max(mrrCents, before?.mrrCents ?? 0, Math.round(annualCents / 12));
    const isNotable = monthlyCents >= NOTABLE_SHARE * (position?.mrrCents ?? 0);
    const isOver = change === 'suspended' && status === 'ended';
    const news = isOver ? 'has left after its suspension' : ACCOUNT_NEWS[change];
    if (news === null || !(isNotable || ALWAYS_TOLD.includes(change))) return null;
    const why = ['complained', 'notice', 'leaving'].includes(change)
      ? ` Its reason: ${complaint ?? 'none'}.`
      : '';
    const when = change === 'notice' ? ` It leaves on day ${endsDay ?? ''}.` : '';
    return `${account} (${dollars(monthlyCents)} a month) ${news}.${why}${when}`;
  },
  'credit-granted': ({ position }, { account, amountCents, downtimeMinutes }) =>
    amountCents >= (NOTABLE_SHARE / 10) * (position?.mrrCents ?? 0)
      ? `${account} is credited ${dollars(amountCents)} for ${downtimeMinutes} minutes of downtime.`
      : null,
};

export const sales: NoticeFolds<'sales'> = {
  'deal-policy-set'(known, { day, policy }) {
    known.order({ type: 'set-deal-policy', ...policy }, day);
    return `New ${policy.tier} leads ${policy.pricePpm > 0 ? `are offered ${percent(policy.pricePpm)} of list` : 'get no offer'}.`;
  },
  'deal-changed'({ sheets }, { day, change, deal }) {
    const {
      account,
      tier,
      status,
      listCents,
      needs,
      direct,
      offerCents,
      counterCents,
      expiresDay,
    } = deal;
    const arrivedDay = sheets.get('pipeline', account)?.day ?? day;
    sheets.put('pipeline', account, {
      day: arrivedDay,
      account,
      tier,
      status,
      listCents,
      needs,
      direct,
      offerCents,
      counterCents,
      expiresDay,
    });
    if (change === 'dropped') return `The deal with ${account} is dropped.`;
    if (!direct || change === 'arrived') return null;
    if (change === 'offered') return `${account} is offered ${dollars(offerCents ?? 0)} a year.`;
    if (change !== 'countered') return `Your offer to ${account}: ${change}.`;
    return `${account} counters at ${dollars(counterCents ?? 0)} a year, until day ${expiresDay}.`;
  },
};

export const fulfilment: NoticeFolds<'fulfilment'> = {
  'onboarding-ranked': (_known, notice) =>
    `Onboarding serves first: ${notice.accounts.join(', ')}.`,
};

export const renewal: NoticeFolds<'renewal'> = {
  'uplift-set'(known, { day, tier, upliftPpm }) {
    known.order({ type: 'set-uplift', tier, upliftPpm }, day);
    return `New renewal quotes in ${tier} rise by ${percent(upliftPpm)}.`;
  },
  'renewal-offered': (_known, { account, annualCents, answerDay }) =>
    `${account} is offered its next term at ${dollars(annualCents)} a year, and answers on day ${answerDay}.`,
};

export const collections: NoticeFolds<'collections'> = {
  'receivable-changed'(known, { day, receivable }) {
    const { sheets, position } = known;
    const { invoice, account, kind, units, amountCents, openCents, dueDay, status, factored } =
      receivable;
    const before = sheets.get('receivables', invoice);
    sheets.put('receivables', invoice, {
      day: before?.day ?? day,
      invoice,
      account,
      kind,
      units,
      amountCents,
      openCents,
      dueDay,
      status,
      factored,
    });
    const expectedCents = openCents > 0 ? openCents : amountCents;
    known.enter(invoice, {
      day: dueDay,
      item: invoice,
      kind: 'invoice',
      amountCents: expectedCents,
      status,
    });
    const isNews =
      status !== before?.status &&
      (status === 'written-off' || status === 'overdue' || before?.status === 'overdue');
    const isLarge = amountCents >= 5 * NOTABLE_SHARE * (position?.mrrCents ?? 0);
    return isNews && isLarge
      ? `The invoice ${invoice} (${dollars(amountCents)}) is ${status}.`
      : null;
  },
  'payer-asked': (_known, { account, discountPpm, answerDay }) =>
    `${account} is ${discountPpm === null ? 'chased' : `offered ${percent(discountPpm)} off to pay now`}, and answers on day ${answerDay}.`,
  'payer-replied'({ sheets }, { day, account, reply }) {
    sheets.append('replies', { day, account, reply });
    const said = {
      paying: 'apologises, and is paying now',
      process: 'says that payment is held up in its own processes',
      disputed: 'disputes what it has been billed',
      silent: 'has not answered',
    };
    return `${account} ${said[reply]}.`;
  },
  'settlement-answered': (_known, { account, accepted }) =>
    `${account} has ${accepted ? 'accepted' : 'declined'} the settlement.`,
  'invoice-factored': (_known, { invoice, advanceCents, feeCents }) =>
    `${dollars(advanceCents)} is advanced on ${invoice}, less a fee of ${dollars(feeCents)}.`,
};
