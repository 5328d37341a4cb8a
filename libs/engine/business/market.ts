// The world outside the company: shifts that multiply a behavioural driver, and news.
import { PPM } from '#protocol';
import type { Driver, FactNamed } from '#records';
import { ofPpm, scale } from '../kernel/arithmetic.js';
import { removeById } from '../kernel/lookup.js';
import { SECRET, unchanged, type Mechanism, type Reading } from '../kernel/mechanism.js';
import { hasShipped } from './projects/state.js';

type Shift = Omit<FactNamed<'shift-started'>, 'type' | 'subject' | 'cause'> & { id: string };

declare module '../kernel/mechanism.js' {
  interface Slices {
    market: { shifts: Shift[] };
  }
}

/** However shifts compound, extreme play stays within exact arithmetic. */
const MAX_DRIVER_PPM = 1000 * PPM;

export function driverPpm({ state }: Reading, driver: Driver, target?: string): number {
  let productPpm = PPM;
  for (const shift of state.market.shifts) {
    if (shift.driver !== driver || (shift.target && shift.target !== target)) continue;
    const { factorPpm, rampDays } = shift;
    const elapsed = state.day - shift.day;
    const nowPpm = elapsed < rampDays ? PPM + scale(factorPpm - PPM, elapsed, rampDays) : factorPpm;
    productPpm = Math.min(MAX_DRIVER_PPM, ofPpm(productPpm, nowPpm));
  }
  return productPpm;
}

/** The driver as a plain multiplier. */
export function driven(reading: Reading, driver: Driver, target?: string): number {
  return driverPpm(reading, driver, target) / PPM;
}

export const market: Mechanism<'market'> = {
  initial: () => ({ shifts: [] }),
  decide: {},
  intervene: {
    shift(turn, { driver, target, factorPpm, rampDays, days, untilProject }, occasion) {
      const project = untilProject && occasion.named(untilProject);
      if (project && hasShipped(turn, project)) return;
      const lastsDays = days === undefined ? null : Math.max(1, occasion.drawn('days', days));
      turn.emit({
        type: 'shift-started',
        subject: occasion.subject,
        cause: occasion.cause,
        driver,
        factorPpm: occasion.drawn('factor', factorPpm),
        rampDays,
        ...(target && { target: occasion.named(target) }),
        ...(lastsDays && { endsDay: turn.state.day + lastsDays }),
        ...(project && { untilProject: project }),
      });
    },
    note(turn, { text, urgent }, occasion) {
      const { subject, cause } = occasion;
      turn.emit({ type: 'note-published', subject, cause, text: occasion.named(text), urgent });
    },
  },
  advance: {
    events(turn) {
      const over = turn.state.market.shifts.filter(
        ({ endsDay, untilProject }) =>
          endsDay === turn.state.day || (untilProject && hasShipped(turn, untilProject)),
      );
      for (const { id } of over) turn.emit({ type: 'shift-ended', subject: id });
    },
  },
  evolve: {
    'shift-started'({ shifts }, { type, subject, cause, ...shift }) {
      shifts.push({ id: subject, ...shift });
    },
    'shift-ended': ({ shifts }, { subject }) => removeById(shifts, subject),
    'note-published': unchanged,
  },
  publish: {
    'shift-started': SECRET,
    'shift-ended': SECRET,
    'note-published': ({ day, text, urgent }) => ({ type: 'note', day, text, urgent }),
  },
  brief: () => ({ company: {}, levers: {} }),
};
