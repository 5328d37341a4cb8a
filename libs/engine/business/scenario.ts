// Scenarios: the seed picks a variant and a cast, and conditions fire interventions. Every fact
// here is secret; the player meets only consequences and notes.
import { holds } from '#protocol';
import type { Condition, Drawn, ScenarioEvent } from '#records';
import { byId } from '../kernel/lookup.js';
import { SECRET, type Mechanism, type Turn } from '../kernel/mechanism.js';
import { hasShipped } from './projects/state.js';

declare module '../kernel/mechanism.js' {
  interface Slices {
    scenario: {
      variant: string | null;
      cast: Record<string, string>;
      armed: { id: string; firesDay: number; fired: boolean }[];
    };
  }
}

function drawn({ draws }: Turn, subject: string, range: Drawn): number {
  if (typeof range === 'number') return range;
  return draws.between('scenario.range', subject, 0, range.min, range.max);
}

/** This is asked every day, and no draw can fall before its range. */
function hasCome(turn: Turn, place: string, day: Drawn): boolean {
  const today = turn.state.day;
  return (typeof day === 'number' || today >= day.min) && today >= drawn(turn, place, day);
}

/** `place` names the condition within its event, so that each range has a draw of its own. */
function isMet(turn: Turn, condition: Condition, place: string): boolean {
  const isPartMet = (part: Condition, index: number) => isMet(turn, part, `${place}/${index}`);
  if ('day' in condition) return hasCome(turn, place, condition.day);
  if ('metric' in condition) return holds(condition, turn.figures());
  if ('shipped' in condition) return hasShipped(turn, condition.shipped);
  if ('all' in condition) return condition.all.every(isPartMet);
  if ('any' in condition) return condition.any.some(isPartMet);
  if ('not' in condition) return !isPartMet(condition.not, 0);
  return turn.state.scenario.armed.some(({ id, fired }) => fired && id === condition.after);
}

function fire(turn: Turn, event: ScenarioEvent): void {
  const { cast } = turn.state.scenario;
  turn.emit({ type: 'event-fired', subject: event.id });
  event.then.forEach((intervention, index) => {
    const subject = `${event.id}/${index}`;
    turn.intervene(intervention, {
      subject,
      cause: event.id,
      drawn: (field, range) => drawn(turn, `${subject}/${field}`, range),
      named: (text) => text.replace(/\{([a-z0-9-]+)\}/g, (all, part: string) => cast[part] ?? all),
    });
  });
}

function runEvent(turn: Turn, event: ScenarioEvent): void {
  const { day, scenario: slice } = turn.state;
  if (!slice.armed.some(({ id }) => id === event.id)) {
    if (!isMet(turn, event.when, `${event.id}/when`)) return;
    const firesDay = day + drawn(turn, `${event.id}/delay`, event.delayDays);
    turn.emit({ type: 'event-armed', subject: event.id, firesDay });
  }
  if (byId(slice.armed, event.id).firesDay === day) fire(turn, event);
}

export const scenario: Mechanism<'scenario'> = {
  initial: () => ({ variant: null, cast: {}, armed: [] }),
  open(turn) {
    const { seed, spec } = turn;
    if (!spec.scenario) return;
    const pick = (part: string, choices: number) => drawn(turn, part, { min: 0, max: choices - 1 });
    const { variants } = spec.scenario;
    const place = typeof seed === 'number' ? seed - 1 : pick('variant', variants.length);
    const variant = variants[place % variants.length];
    const cast = Object.entries(spec.scenario.cast).map(
      ([part, names]) => [part, names[pick(`cast/${part}`, names.length)] ?? part] as const,
    );
    turn.emit({
      type: 'scenario-cast',
      subject: 'scenario',
      cast: Object.fromEntries(cast),
      ...(variant && { variant: variant.id }),
    });
  },
  decide: {},
  intervene: {},
  advance: {
    events(turn) {
      const { spec, state } = turn;
      if (!spec.scenario || state.day > spec.horizonDays) return;
      const variant = spec.scenario.variants.find(({ id }) => id === state.scenario.variant);
      for (const event of spec.scenario.events) runEvent(turn, event);
      for (const event of variant?.events ?? []) runEvent(turn, event);
    },
  },
  evolve: {
    'scenario-cast'(slice, { variant, cast }) {
      slice.variant = variant ?? null;
      slice.cast = cast;
    },
    'event-armed'({ armed }, { subject, firesDay }) {
      armed.push({ id: subject, firesDay, fired: false });
    },
    'event-fired'({ armed }, { subject }) {
      byId(armed, subject).fired = true;
    },
  },
  publish: { 'scenario-cast': SECRET, 'event-armed': SECRET, 'event-fired': SECRET },
  brief: () => ({ company: {}, levers: {} }),
};
