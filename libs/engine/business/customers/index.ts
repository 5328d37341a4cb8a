// Self-serve customers: they arrive from trials, add seats, and decide at each renewal.
import { percent, PPM, type Notice } from '#protocol';
import type { FactNamed } from '#records';
import type { Mechanism, Reading } from '../../kernel/mechanism.js';
import { monthlyRevenue } from '../../kernel/finance.js';
import { movedCents } from '../../kernel/ledger.js';
import { runCustomers } from './advance.js';
import { batchChanged } from './publish.js';
import { openCohort } from './start.js';
import { batchOf, evolve, follow, initial } from './state.js';

function started(fact: FactNamed<'batch-opened' | 'batch-started'>, { state }: Reading): Notice {
  const { day, subject, segment, plan, months, startDay, customers, seats, renewsDay } = fact;
  return {
    type: 'batch-started',
    day,
    batch: subject,
    segment,
    plan,
    months,
    startDay,
    customers,
    seats,
    unitCents: batchOf(state.customers, subject).unitCents,
    renewsDay,
    ...('fromBatch' in fact && { fromBatch: fact.fromBatch }),
  };
}

export const customers: Mechanism<'customers'> = {
  initial,
  open(turn) {
    turn.spec.customers.opening.cohorts.forEach((cohort, place) => openCohort(turn, cohort, place));
  },
  decide: {},
  intervene: {},
  advance: { customers: runCustomers },
  evolve,
  follow,
  publish: {
    'batch-opened': started,
    'batch-started': started,
    'batch-renewed': ({ subject }, reading) => batchChanged(reading, subject, 'renewed'),
    'prepay-accepted': ({ subject }, reading) => batchChanged(reading, subject, 'prepaid'),
    'seats-added': ({ subject }, reading) => batchChanged(reading, subject, 'expanded'),
    'batch-pooled': ({ day, subject, into, startDay }) => ({
      type: 'batch-pooled',
      day,
      batch: subject,
      into,
      startDay,
    }),
    'batch-refunded'(fact, reading) {
      const { day, subject: batch, collector, payoutDay } = fact;
      const payoutCents = movedCents(fact, 'in-transit');
      return [
        batchChanged(reading, batch, 'refunded'),
        { type: 'refund-issued', day, batch, collector, payoutDay, payoutCents },
      ];
    },
    'customers-surveyed': ({ day, subject, reasons }) => ({
      type: 'customers-surveyed',
      day,
      segment: subject,
      reasons,
    }),
  },
  cohort(count, { state }) {
    for (const id of state.customers.descendants) {
      const batch = state.customers.batches[id];
      if (!batch?.origin) continue;
      count(
        batch.origin,
        batch.customers,
        monthlyRevenue(batch.seats * batch.unitCents, batch.months),
      );
    }
  },
  tally(figures, { state }) {
    for (const holding of state.customers.holdings) {
      figures.customers += holding.customers;
      figures.mrrCents += holding.mrrCents;
    }
  },
  brief: ({ customers: { segments } }) => ({
    company: {
      segments: segments.map((segment) => ({
        id: segment.id,
        about: segment.description,
        plans: segment.wants.map(({ plan, sharePpm }) => `${plan} ${percent(sharePpm)}`).join(', '),
        seatsAtStart: segment.seatsPpm / PPM,
        usualConversion: percent(segment.conversionPpm),
        usualMonthlyChurn: `${percent(segment.monthlyChurnPpm)} once settled, more when new, before card lapses`,
        usualOrganicWeeklyTrials: segment.organicWeeklyTrials,
        ...(segment.store && { paysThrough: segment.store }),
      })),
    },
    levers: {},
  }),
};
