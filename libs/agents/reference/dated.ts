// A playbook with its eyes shut: each rule holds on the days that it held in one play.
import type { Playbook, PlaybookRule, Trigger } from '#protocol';

/** By rule, the reviews at which it held, in order. */
export type Firings = Record<string, number[]>;

export function onDays(fromDay: number, untilDay?: number): Trigger {
  return untilDay === undefined
    ? { fromDay }
    : { all: [{ fromDay }, { not: { fromDay: untilDay } }] };
}

/** A rule that still held at the last review holds to the end. */
export function dated(
  { reviewDays, rules }: Playbook,
  firings: Firings,
  lastReviewDay: number,
): Playbook {
  const fired = rules.flatMap((rule): PlaybookRule[] => {
    const days = firings[rule.id] ?? [];
    const [first, last] = [days[0], days.at(-1)];
    if (first === undefined || last === undefined) return [];
    return [{ ...rule, when: onDays(first, last < lastReviewDay ? last + reviewDays : undefined) }];
  });
  return { reviewDays, signals: {}, rules: fired };
}

/** The days that a playbook names, on each of which it must be reviewed. */
export function namedDays({ rules }: Playbook): number[] {
  const daysOf = (trigger: Trigger): number[] => {
    if ('fromDay' in trigger) return [trigger.fromDay];
    return 'all' in trigger ? trigger.all.flatMap(daysOf) : [];
  };
  return rules.flatMap(({ when }) => (when ? daysOf(when) : []));
}
