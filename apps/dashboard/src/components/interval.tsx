// An estimate and its 95% interval, written and drawn.
import type { CampaignListing } from '#client';
import { cn } from '@/lib/cn';
import type { Format } from '@/lib/format';
import { placeIn, rangeOf, type Range } from '@/lib/scale';

type Estimate = CampaignListing['score'];

export function boundsText({ low, high }: Estimate, format: Format): string | undefined {
  return low === null || high === null ? undefined : `${format(low)} to ${format(high)}`;
}

/** Idle's 0 and the reference's 1 are always in it. One wild interval cannot squeeze the rest. */
export function scoreRange(scores: readonly Estimate[]): Range {
  const [, best] = rangeOf([1, ...scores.map(({ value }) => value)]);
  const [, widest] = rangeOf([best, ...scores.map(({ high }) => high)]);
  return [0, Math.min(widest, 1.5 * best)];
}

interface BarProps {
  estimate: Estimate;
  range: Range;
  /** Values to rule, such as zero. */
  marks?: readonly number[];
  muted?: boolean;
}

export function IntervalBar({
  estimate: { value, low, high },
  range,
  marks = range,
  muted,
}: BarProps) {
  const colour = muted ? 'text-muted-foreground' : 'text-chart-1';
  return (
    <svg aria-hidden className={cn('h-4 w-full min-w-0 overflow-visible', colour)}>
      <line x2="100%" y1="50%" y2="50%" className="stroke-border" />
      {marks.map((mark) => (
        <line
          key={mark}
          x1={placeIn(range, mark)}
          x2={placeIn(range, mark)}
          y1="15%"
          y2="85%"
          className="stroke-input"
        />
      ))}
      {low !== null && high !== null && (
        <line
          data-interval
          x1={placeIn(range, low)}
          x2={placeIn(range, high)}
          y1="50%"
          y2="50%"
          strokeWidth={6}
          className="stroke-current opacity-35"
        />
      )}
      {value !== null && (
        <circle
          cx={placeIn(range, value)}
          cy="50%"
          r={4}
          strokeWidth={1.5}
          className="stroke-card fill-current"
        />
      )}
    </svg>
  );
}

export function Interval({ format, ...bar }: BarProps & { format: Format }) {
  return (
    <div className="pr-1 tabular-nums lg:min-w-36 lg:pr-4">
      <div className="flex items-baseline justify-between gap-2 whitespace-nowrap">
        <span className="font-semibold">{format(bar.estimate.value)}</span>
        <span className="text-muted-foreground text-xs">{boundsText(bar.estimate, format)}</span>
      </div>
      <IntervalBar {...bar} />
    </div>
  );
}
