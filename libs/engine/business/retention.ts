// Retention of the cohort that was paying on day 0, which no later customer can make up for.
import { PPM } from '#protocol';
import { scale } from '../kernel/arithmetic.js';
import { monthlyRevenue, retentionRates } from '../kernel/finance.js';
import { byId } from '../kernel/lookup.js';
import type { Mechanism, Turn } from '../kernel/mechanism.js';
import { batchOf } from './customers/state.js';

declare module '../kernel/mechanism.js' {
  interface Slices {
    retention: { members: { id: string; customers: number; mrrCents: number }[]; grossPpm: number };
  }
}

const GONE = { customers: 0, mrrCents: 0 };

function report(turn: Turn): void {
  if (!turn.calendar.isMonthEnd(turn.state.day)) return;
  const now = new Map<string, { customers: number; mrrCents: number }>();
  turn.countCohort((origin, customers, mrrCents) => {
    const before = now.get(origin) ?? GONE;
    now.set(origin, {
      customers: before.customers + customers,
      mrrCents: before.mrrCents + mrrCents,
    });
  });
  const moved = { startCents: 0, churnCents: 0, contractionCents: 0, expansionCents: 0 };
  for (const start of turn.state.retention.members) {
    const { customers, mrrCents } = now.get(start.id) ?? GONE;
    const churnCents = scale(start.mrrCents, start.customers - customers, start.customers);
    const changeCents = mrrCents - (start.mrrCents - churnCents);
    moved.startCents += start.mrrCents;
    moved.churnCents += churnCents;
    moved[changeCents < 0 ? 'contractionCents' : 'expansionCents'] += Math.abs(changeCents);
  }
  turn.emit({ type: 'retention-reported', subject: 'opening', ...moved, ...retentionRates(moved) });
}

export const retention: Mechanism<'retention'> = {
  initial: () => ({ members: [], grossPpm: PPM }),
  decide: {},
  intervene: {},
  advance: { books: report },
  evolve: {
    'retention-reported'(slice, { grossPpm }) {
      slice.grossPpm = grossPpm;
    },
  },
  follow: {
    'batch-opened'({ members }, { subject: id, customers, seats, months }, { state }) {
      const mrrCents = monthlyRevenue(seats * batchOf(state.customers, id).unitCents, months);
      members.push({ id, customers, mrrCents });
    },
    'contract-opened'({ members }, { subject: id, annualCents }) {
      members.push({ id, customers: 1, mrrCents: monthlyRevenue(annualCents, 12) });
    },
    'account-invoiced'({ members }, { day, kind, account, amountCents }) {
      if (day === 0 && kind === 'usage') byId(members, account).mrrCents += amountCents;
    },
  },
  publish: {
    'retention-reported': (fact) => ({
      type: 'retention-reported',
      day: fact.day,
      startCents: fact.startCents,
      churnCents: fact.churnCents,
      contractionCents: fact.contractionCents,
      expansionCents: fact.expansionCents,
      grossPpm: fact.grossPpm,
      netPpm: fact.netPpm,
    }),
  },
  tally(figures, { state }) {
    figures.retentionPpm = state.retention.grossPpm;
  },
  brief: () => ({ company: {}, levers: {} }),
};
