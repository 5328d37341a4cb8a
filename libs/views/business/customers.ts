// Batches, the cohorts that they belong to, and each week's retention.
import type { RowOf } from '#protocol';
import type { Knowledge, NoticeFolds } from '../knowledge.js';

type Size = Pick<RowOf<'batches'>, 'customers' | 'seats' | 'unitCents' | 'renewsDay'>;

function batchRow(
  { batch, segment, plan, months, startDay }: Omit<RowOf<'batches'>, keyof Size | 'mrrCents'>,
  { customers, seats, unitCents, renewsDay }: Size,
): RowOf<'batches'> {
  const mrrCents = Math.round((seats * unitCents) / months);
  return {
    batch,
    segment,
    plan,
    months,
    startDay,
    customers,
    seats,
    unitCents,
    renewsDay,
    mrrCents,
  };
}

function turnoverOf({ turnover }: Knowledge, segment: string) {
  let week = turnover.get(segment);
  if (!week) turnover.set(segment, (week = { due: 0, cancelled: 0, lapsed: 0, refunded: 0 }));
  return week;
}

function countInCohort(known: Knowledge, batch: string, joined: number, remaining: number): void {
  const member = known.cohortOf.get(batch);
  const row = member && known.sheets.get('cohorts', member.key);
  if (!row) return;
  member.joined += joined;
  known.sheets.put('cohorts', member.key, {
    cohort: row.cohort,
    segment: row.segment,
    joined: row.joined + joined,
    remaining: row.remaining + remaining,
  });
}

function enterCohort(known: Knowledge, batch: string, cohort: string, segment: string): void {
  const key = `${cohort}/${segment}`;
  known.cohortOf.set(batch, { key, joined: 0 });
  if (!known.sheets.get('cohorts', key)) {
    known.sheets.put('cohorts', key, { cohort, segment, joined: 0, remaining: 0 });
  }
}

/** Takes a batch out of its cohort, and gives the number that had joined with it. */
function leaveCohort(known: Knowledge, { batch, customers }: RowOf<'batches'>): number {
  const { key = '', joined = 0 } = known.cohortOf.get(batch) ?? {};
  countInCohort(known, batch, 0 - joined, 0 - customers);
  if (known.sheets.get('cohorts', key)?.joined === 0) known.sheets.remove('cohorts', key);
  known.cohortOf.delete(batch);
  return joined;
}

export const customers: NoticeFolds<'customers'> = {
  'batch-started'(known, notice) {
    const { batch, segment, startDay, customers } = notice;
    known.sheets.put('batches', batch, batchRow(notice, notice));
    if (!known.sheets.keeps('cohorts')) return null;
    const parent = known.cohortOf.get(notice.fromBatch ?? '');
    if (parent) {
      known.cohortOf.set(batch, { key: parent.key, joined: 0 });
      countInCohort(known, notice.fromBatch ?? '', -customers, 0);
    } else {
      enterCohort(
        known,
        batch,
        startDay > 0 ? known.date(startDay).slice(0, 7) : 'opening',
        segment,
      );
    }
    countInCohort(known, batch, customers, customers);
    return null;
  },

  'batch-changed'(known, notice) {
    const { batch, change, customers } = notice;
    const row = known.sheets.get('batches', batch);
    if (!row) return null;
    const lost = row.customers - customers;
    const week = turnoverOf(known, row.segment);
    if (change === 'renewed') {
      week.due += row.customers;
      week.cancelled += lost;
    } else if (change === 'lapsed' || change === 'refunded') {
      week[change] += lost;
    }
    if (lost !== 0) countInCohort(known, batch, 0, -lost);
    if (customers === 0) known.sheets.remove('batches', batch);
    else known.sheets.put('batches', batch, batchRow(row, notice));
    return null;
  },

  'batch-pooled'(known, { batch, into, startDay }) {
    const [from, pool] = [known.sheets.get('batches', batch), known.sheets.get('batches', into)];
    if (!from || !pool) return null;
    const joined = leaveCohort(known, from) + leaveCohort(known, pool);
    const [customers, seats] = [pool.customers + from.customers, pool.seats + from.seats];
    const { segment, plan, months, unitCents, renewsDay } = pool;
    const terms = { batch: into, segment, plan, months, startDay };
    known.sheets.remove('batches', batch);
    known.sheets.put('batches', into, batchRow(terms, { customers, seats, unitCents, renewsDay }));
    enterCohort(known, into, 'pooled', segment);
    countInCohort(known, into, joined, customers);
    return null;
  },

  'customers-surveyed'(known, { day, segment, reasons }) {
    const { price, features, support, reliability, other } = reasons;
    const answers = { price, features, support, reliability, other };
    known.sheets.append('retention', { day, segment, ...turnoverOf(known, segment), ...answers });
    known.turnover.delete(segment);
    return null;
  },
};
