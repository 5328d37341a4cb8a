// Round numbers for an axis, and where a value falls between its ends.
export type Range = readonly [low: number, high: number];

/** About `steps` equal steps that cover the range, none of them under `least`. */
export function ticksOver([low, high]: Range, steps: number, least = 0): number[] {
  const rough = Math.max((high - low) / steps, least) || 1;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const length = Math.max(1, Math.ceil(high / step) - first) + 1;
  return Array.from({ length }, (_, at) => (first + at) * step);
}

/** Whole days, none of them past the horizon. */
export function dayTicks(horizonDays: number, steps: number): number[] {
  return ticksOver([0, horizonDays], steps, 1).filter((day) => day <= horizonDays);
}

export function rangeOf(values: readonly (number | null | undefined)[]): Range {
  const known = values.filter((value) => typeof value === 'number');
  return known.length > 0 ? [Math.min(...known), Math.max(...known)] : [0, 0];
}

/** As a CSS percentage, held inside the range. */
export function placeIn([low, high]: Range, value: number): string {
  return `${100 * Math.min(1, Math.max(0, (value - low) / (high - low || 1)))}%`;
}
