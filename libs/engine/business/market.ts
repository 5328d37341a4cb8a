// The world outside the company: shifts that multiply a behavioural driver, and news.
import { MAX_FACTOR_PPM, PPM } from '#protocol';
import type { Drawn, Driver, Effect, FactNamed } from '#records';
import { clamp, ofPpm, scale } from '../kernel/arithmetic.js';
import { findById, removeById } from '../kernel/lookup.js';
import {
  SECRET,
  unchanged,
  type Mechanism,
  type Occasion,
  type Reading,
  type Turn,
} from '../kernel/mechanism.js';
import { hasShipped } from './projects/state.js';

type Shift = Omit<FactNamed<'shift-started'>, 'type' | 'subject' | 'cause'> & { id: string };

export interface Ending {
  endsDay?: number;
  untilProject?: string;
}

declare module '../kernel/mechanism.js' {
  interface Slices {
    market: { shifts: Shift[]; factors: { id: string; effects: Effect[] }[] };
  }
}

function reaches(effect: Effect, driver: Driver, target?: string, group?: string): boolean {
  if (effect.driver !== driver) return false;
  return effect.target === undefined || effect.target === target || effect.target === group;
}

/** An account gives its tier as its `group`. The cap keeps extreme play within exact arithmetic. */
export function driverPpm(
  { state }: Reading,
  driver: Driver,
  target?: string,
  group?: string,
): number {
  let productPpm = PPM;
  for (const shift of state.market.shifts) {
    if (!reaches(shift, driver, target, group)) continue;
    const { factorPpm, rampDays } = shift;
    const elapsed = state.day - shift.day;
    const nowPpm = elapsed < rampDays ? PPM + scale(factorPpm - PPM, elapsed, rampDays) : factorPpm;
    productPpm = Math.min(MAX_FACTOR_PPM, ofPpm(productPpm, nowPpm));
  }
  for (const { effects } of state.market.factors) {
    for (const effect of effects) {
      if (!reaches(effect, driver, target, group)) continue;
      productPpm = Math.min(MAX_FACTOR_PPM, ofPpm(productPpm, effect.factorPpm));
    }
  }
  return productPpm;
}

/** The driver as a plain multiplier. */
export function driven(reading: Reading, driver: Driver, target?: string, group?: string): number {
  return driverPpm(reading, driver, target, group) / PPM;
}

export type Factor = [driver: Driver, multiplier: number, target?: string];

/** Replaces the multipliers through which a mechanism moves drivers, if they have changed. */
export function setFactors(turn: Turn, subject: string, factors: Factor[]): void {
  const effects = factors
    .map(([driver, factor, target]) => ({
      driver,
      factorPpm: clamp(Math.round(factor * PPM), 0, MAX_FACTOR_PPM),
      ...(target && { target }),
    }))
    .filter(({ factorPpm }) => factorPpm !== PPM);
  const before = findById(turn.state.market.factors, subject)?.effects ?? [];
  const isSame = (effect: Effect, index: number) =>
    effect.driver === before[index]?.driver &&
    effect.target === before[index].target &&
    effect.factorPpm === before[index].factorPpm;
  if (effects.length === before.length && effects.every(isSame)) return;
  turn.emit({ type: 'factors-set', subject, effects });
}

/** The end of something that a scenario starts: a day, a project's shipping, both or neither. */
export function endOf(
  { state }: Turn,
  { days, untilProject }: { days?: Drawn; untilProject?: string },
  occasion: Occasion,
): Ending {
  return {
    ...(days !== undefined && { endsDay: state.day + Math.max(1, occasion.drawn('days', days)) }),
    ...(untilProject && { untilProject: occasion.named(untilProject) }),
  };
}

export function hasEnded(reading: Reading, { endsDay, untilProject }: Ending): boolean {
  return endsDay === reading.state.day || (!!untilProject && hasShipped(reading, untilProject));
}

export const market: Mechanism<'market'> = {
  initial: () => ({ shifts: [], factors: [] }),
  decide: {},
  intervene: {
    shift(turn, { driver, target, factorPpm, rampDays, ...lasting }, occasion) {
      const ending = endOf(turn, lasting, occasion);
      if (hasEnded(turn, ending)) return;
      turn.emit({
        type: 'shift-started',
        subject: occasion.subject,
        cause: occasion.cause,
        driver,
        factorPpm: occasion.drawn('factor', factorPpm),
        rampDays,
        ...(target && { target: occasion.named(target) }),
        ...ending,
      });
    },
    note(turn, { text, urgent }, occasion) {
      const { subject, cause } = occasion;
      turn.emit({ type: 'note-published', subject, cause, text: occasion.named(text), urgent });
    },
  },
  advance: {
    events(turn) {
      const over = turn.state.market.shifts.filter((shift) => hasEnded(turn, shift));
      for (const { id } of over) turn.emit({ type: 'shift-ended', subject: id });
    },
  },
  evolve: {
    'shift-started'({ shifts }, { type, subject, cause, ...shift }) {
      shifts.push({ id: subject, ...shift });
    },
    'shift-ended': ({ shifts }, { subject }) => removeById(shifts, subject),
    'factors-set'({ factors }, { subject, effects }) {
      const before = findById(factors, subject);
      if (before) before.effects = effects;
      else factors.push({ id: subject, effects });
    },
    'note-published': unchanged,
  },
  publish: {
    'shift-started': SECRET,
    'shift-ended': SECRET,
    'factors-set': SECRET,
    'note-published': ({ day, text, urgent }) => ({ type: 'note', day, text, urgent }),
  },
  brief: () => ({ company: {}, levers: {} }),
};
