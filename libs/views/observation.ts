// The observation: today's figures, progress on what the task demands, and what needs attention.
import {
  OBSERVATION_BYTES,
  type Figures,
  type Message,
  type Observation,
  type RowOf,
} from '#protocol';
import { cashOutlook } from './cash-outlook.js';
import type { Knowledge } from './knowledge.js';
import type { Progress } from './progress.js';
import { projectedBills } from './projected-bills.js';

const LONGEST_RUNWAY_DAYS = 36_500;
const BILLS_SHOWN = 5;
const NAMES_SHOWN = 4;
const NOTICES_SHOWN = 5;

/** The newest messages that fit, oldest first. */
function newestWithin(messages: readonly Message[], bytes: number): Message[] {
  let room = bytes;
  const tooOld = messages.findLastIndex((message) => {
    room -= Buffer.byteLength(JSON.stringify(message)) + 1;
    return room < 0;
  });
  return messages.slice(tooOld + 1).map((message) => ({ ...message }));
}

/** The messages that fit, in order. The commonest kind gives way first, so a flood hides no other news. */
export function spreadWithin(messages: readonly Message[], bytes: number): Message[] {
  // As a list they take one byte more than each with a separator.
  if (Buffer.byteLength(JSON.stringify(messages)) <= bytes + 1)
    return messages.map((message) => ({ ...message }));
  const seen = new Map<string, number>();
  const ranked = messages.toReversed().map((message) => {
    const newer = seen.get(message.type) ?? 0;
    seen.set(message.type, newer + 1);
    return { message, rank: message.urgent ? 0 : newer };
  });
  let room = bytes;
  const kept = new Set(
    ranked
      .sort((a, b) => a.rank - b.rank)
      .map(({ message }) => message)
      .filter((message) => (room -= Buffer.byteLength(JSON.stringify(message)) + 1) >= 0),
  );
  return messages.filter((message) => kept.has(message)).map((message) => ({ ...message }));
}

/** What waits on the CEO, most pressing first. */
function openDecisions({ sheets }: Knowledge, bills: readonly RowOf<'calendar'>[]): string[] {
  const naming = (names: string[], what: string) => {
    const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
    return names.length > 0 ? [`${what}: ${names.slice(0, NAMES_SHOWN).join(', ')}${more}.`] : [];
  };
  const leaving = sheets.where(
    'accounts',
    (row) => row.renewal === 'notice' && row.status !== 'ended',
  );
  const countered = sheets.where('pipeline', ({ status }) => status === 'countered');
  const paused = sheets.where('projects', ({ status }) => status === 'paused');
  const overdue = bills.filter(({ status }) => status === 'overdue');
  return [
    ...naming(
      overdue.map(({ item }) => item),
      'Find cash for overdue bills, which are paid as soon as it is there',
    ),
    ...naming(
      leaving.map(({ account }) => account),
      'Save or let go of accounts under notice',
    ),
    ...naming(
      countered.map(({ account }) => account),
      'Answer the counters of',
    ),
    ...naming(
      paused.map(({ project }) => project),
      'Resume or cancel paused projects',
    ),
  ];
}

/** Bills of one kind that are due on one day count as one. */
function nextBills(bills: readonly RowOf<'calendar'>[]): Observation['nextBills'] {
  const merged = new Map<string, Observation['nextBills'][number]>();
  for (const { day, kind, amountCents } of bills) {
    const key = `${day}/${kind}`;
    merged.set(key, { day, kind, amountCents: (merged.get(key)?.amountCents ?? 0) - amountCents });
  }
  return [...merged.values()].sort((a, b) => a.day - b.day).slice(0, BILLS_SHOWN);
}

/** Null when revenue covers costs. */
export function runwayDaysOf(figures: Figures): number | null {
  const dailyCostsCents = figures.dailyPayrollCents + figures.dailyVendorsCents;
  const dailyBurnCents = dailyCostsCents - (figures.mrrCents * 12) / 365;
  if (dailyBurnCents < 1) return null;
  return Math.min(LONGEST_RUNWAY_DAYS, Math.floor(figures.cashCents / dailyBurnCents));
}

/** An observation without its notices. */
export function situation(
  known: Knowledge,
  progress: Progress,
  status: Observation['status'],
): Observation {
  if (!known.position) throw new Error('Nothing can be observed before the opening.');
  const { position, sheets } = known;
  const dailyCostsCents = position.dailyPayrollCents + position.dailyVendorsCents;
  const coming = [...known.unsettled.values()].concat(projectedBills(known));
  const bills = coming.filter(({ kind, amountCents }) => kind !== 'payout' && amountCents < 0);
  const { rules, goals } = progress.report(sheets, position);
  // Not a spread, for the reason that `Sheets.patch` gives.
  return Object.assign({}, position, {
    status,
    date: known.date(position.day),
    daysLeft: progress.demands.horizonDays - position.day,
    monthlyCostsCents: Math.round((dailyCostsCents * 365) / 12),
    runwayDays: runwayDaysOf(position),
    cashOutlook: cashOutlook(known, coming),
    rules,
    goals,
    openDecisions: openDecisions(known, bills),
    nextBills: nextBills(bills),
    notices: [],
  });
}

/** The newest notices that fit beside the rest of an observation. */
export function latestNotices({ sheets }: Knowledge, rest: Observation): Message[] {
  const latest = sheets.from('notices', sheets.size('notices') - NOTICES_SHOWN);
  return newestWithin(latest, OBSERVATION_BYTES - JSON.stringify(rest).length);
}
