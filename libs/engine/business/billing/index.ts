// Billing: collectors take fees and pay out late, cards fail, and revenue is earned by the day.
import { dollars, percent } from '#protocol';
import { MAX_WINDOW_DAYS, type Spec } from '#records';
import { sum } from '../../kernel/arithmetic.js';
import { earnedOn } from '../../kernel/earning.js';
import { movedCents, transfer } from '../../kernel/ledger.js';
import { idsOf } from '../../kernel/lookup.js';
import type { Mechanism, Publications, Turn } from '../../kernel/mechanism.js';
import { named, refuseOutside, refuseUnless } from '../../kernel/refusal.js';
import { raiseBill } from '../books/bills.js';
import { batchChanged } from '../customers/publish.js';
import { settleRetries } from './invoices.js';
import { evolve, follow, initial } from './state.js';

function processorsOf({ billing }: Spec) {
  return billing.collectors.filter((collector) => collector.kind === 'processor');
}

function receivePayouts(turn: Turn): void {
  const { day, billing: slice } = turn.state;
  if (!turn.calendar.isWeekday(day) || day < slice.heldUntilDay) return;
  for (const { id } of turn.spec.billing.collectors) {
    const cents = sum(slice.payouts, (item) =>
      item.collector === id && item.day <= day ? item.cents : 0,
    );
    if (cents <= 0) continue;
    turn.emit({ type: 'payout-received', subject: id }, transfer('cash', 'in-transit', cents));
  }
}

const publish: Publications<'billing'> = {
  'retries-set': ({ day, retries, windowDays }) => ({
    type: 'retries-set',
    day,
    retries,
    windowDays,
  }),
  'processor-set': ({ day, subject, fromDay }) => ({
    type: 'processor-set',
    day,
    processor: subject,
    fromDay,
  }),
  'invoice-issued': (fact) => ({
    amountCents: fact.amountCents,
    batch: fact.batch,
    charges: fact.customers,
    collector: fact.collector,
    day: fact.day,
    failed: fact.failed,
    feeCents: fact.feeCents,
    invoice: fact.subject,
    payoutCents: movedCents(fact, 'in-transit'),
    payoutDay: fact.payoutDay,
    type: 'invoice-issued',
  }),
  'retries-settled'(fact, reading) {
    const { collector = '', failed = 0 } = reading.state.billing.lastSettled ?? {};
    const settled = {
      collector,
      day: fact.day,
      invoice: fact.subject,
      payoutCents: movedCents(fact, 'in-transit'),
      payoutDay: fact.payoutDay,
      recovered: failed - fact.lapsed,
      type: 'retries-settled',
      writtenOffCents: movedCents(fact, 'deferred-revenue') + movedCents(fact, 'bad-debt'),
    } as const;
    return fact.lapsed > 0 ? [settled, batchChanged(reading, fact.batch, 'lapsed')] : settled;
  },
  'payout-received': (fact) => ({
    type: 'payout-received',
    day: fact.day,
    collector: fact.subject,
    amountCents: movedCents(fact, 'cash'),
  }),
  'payouts-held': ({ day, untilDay }) => ({ type: 'payouts-held', day, untilDay }),
};

const brief: Mechanism<'billing'>['brief'] = (spec) => {
  const { collectors, opening, maxRetries, retrySpacingDays, retryRecoveryPpm, retryFeeCents } =
    spec.billing;
  const other = processorsOf(spec).find(({ id }) => id !== opening.processor);
  return {
    company: {
      collectors: collectors.map((terms) => ({
        id: terms.id,
        fee: `${percent(terms.feePpm)} + ${dollars(terms.fixedFeeCents)}`,
        usualCardFailures: percent(terms.failurePpm),
        terms:
          terms.kind === 'processor'
            ? `${terms.id === opening.processor ? 'In use. ' : ''}Pays out after ${terms.payoutBankingDays} banking days. Switching to it takes ${terms.switchDays} days and ${dollars(terms.switchCents)}.`
            : `A store: takes ${percent(terms.laterFeePpm)} after a customer's first year, and pays out ${terms.payoutDaysAfterMonth} days after month end.`,
      })),
    },
    levers: {
      'set-retries': {
        terms: `Failed cards are retried, at most every ${retrySpacingDays} days, at ${dollars(retryFeeCents)} a try; about ${percent(spec.billing.hardDeclinePpm)} can never be recovered, and each try recovers ${percent(retryRecoveryPpm)} of the rest. When the window ends, what was recovered is collected and the rest lapse.`,
        allowed: {
          retries: { min: 0, max: maxRetries },
          windowDays: { min: 1, max: MAX_WINDOW_DAYS },
        },
        example: { type: 'set-retries', retries: opening.retries, windowDays: opening.windowDays },
      },
      'switch-processor': other
        ? {
            terms: 'Moves all card billing. The cost is due the next day; see company.collectors.',
            allowed: { processor: idsOf(processorsOf(spec)) },
            example: { type: 'switch-processor', processor: other.id },
          }
        : null,
    },
  };
};

export const billing: Mechanism<'billing'> = {
  initial,
  open(turn) {
    const { processor, retries, windowDays } = turn.spec.billing.opening;
    turn.emit({ type: 'processor-set', subject: processor, fromDay: 0 });
    turn.emit({ type: 'retries-set', subject: 'billing', retries, windowDays });
  },
  decide: {
    'set-retries'(turn, { retries, windowDays }) {
      refuseOutside(retries, 'retries', 0, turn.spec.billing.maxRetries);
      refuseOutside(windowDays, 'windowDays', 1, MAX_WINDOW_DAYS);
      turn.emit({ type: 'retries-set', subject: 'billing', retries, windowDays });
    },
    'switch-processor'(turn, { processor }) {
      const { switchDays, switchCents } = named(processorsOf(turn.spec), processor, 'processor');
      const { value, next } = turn.state.billing.processor;
      const message = `"${processor}" is already in use, or being switched to.`;
      refuseUnless((next?.value ?? value) !== processor, 'processor', message);
      turn.emit({
        type: 'processor-set',
        subject: processor,
        fromDay: turn.state.day + switchDays,
      });
      raiseBill(turn, {
        kind: 'one-off',
        about: processor,
        amountCents: switchCents,
        dueInDays: 1,
      });
    },
  },
  intervene: {
    'hold-payouts'(turn, { days }, occasion) {
      const untilDay = turn.state.day + occasion.drawn('days', days);
      turn.emit({ type: 'payouts-held', subject: 'billing', cause: occasion.cause, untilDay });
    },
  },
  advance: {
    customers(turn) {
      const { day, billing: slice } = turn.state;
      const ended = slice.failures.filter(({ settlesDay }) => settlesDay === day);
      for (const charges of ended) settleRetries(turn, charges);
    },
    receipts: receivePayouts,
  },
  evolve,
  follow,
  publish,
  accrue: ({ state }) => [
    transfer('deferred-revenue', 'revenue', earnedOn(state.billing.earning, state.day)),
  ],
  brief,
};
