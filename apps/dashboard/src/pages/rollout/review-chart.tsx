// The value that was still within reach after each decision, as a chess engine draws a game.
import {
  CartesianGrid,
  Line,
  LineChart,
  ReferenceDot,
  ReferenceLine,
  XAxis,
  YAxis,
} from 'recharts';
import type { EpisodeReview } from '#client';
import { AXIS, CHART, GRID, SERIES_COLOURS } from '@/components/chart-style';
import { money, shortMoney } from '@/lib/format';
import { dayTicks, rangeOf, ticksOver } from '@/lib/scale';

const MARKED_DECISIONS = 8;

export function ReviewChart({
  review,
  horizonDays,
}: {
  review: EpisodeReview;
  horizonDays: number;
}) {
  const { decisions, referenceValueCents, valueCents } = review;
  const points = [
    { day: 0, cents: referenceValueCents },
    ...decisions.map(({ day, valueAfterCents }) => ({ day, cents: valueAfterCents })),
    { day: decisions.at(-1)?.untilDay ?? 0, cents: valueCents },
  ];
  const largest = decisions
    .filter(({ valueChangeCents }) => valueChangeCents !== 0)
    .sort((one, other) => Math.abs(other.valueChangeCents) - Math.abs(one.valueChangeCents))
    .slice(0, MARKED_DECISIONS);
  const range = rangeOf(points.map(({ cents }) => cents));
  const ticks = ticksOver(range, 4, range[1] / 100);
  return (
    <div
      role="img"
      aria-label={`From the reference's ${money(referenceValueCents)} to this episode's ${money(valueCents)}`}
    >
      <LineChart
        {...CHART}
        height={230}
        data={points}
        margin={{ top: 28, right: 32, bottom: 4, left: 8 }}
      >
        <CartesianGrid {...GRID} />
        <XAxis
          {...AXIS}
          dataKey="day"
          ticks={dayTicks(horizonDays, 6)}
          domain={[0, horizonDays]}
          tickFormatter={(day: number) => (day === 0 ? 'Day 0' : String(day))}
        />
        <YAxis
          {...AXIS}
          ticks={ticks}
          padding={{ bottom: 10 }}
          domain={[...rangeOf(ticks)]}
          tickFormatter={(cents: number) => shortMoney(cents)}
        />
        <ReferenceLine
          y={referenceValueCents}
          stroke="var(--color-muted-foreground)"
          strokeDasharray="4 3"
          label={{ ...AXIS.tick, value: 'reference', position: 'insideBottomRight' }}
        />
        <Line
          dataKey="cents"
          type="stepAfter"
          stroke={SERIES_COLOURS[0]}
          strokeWidth={2}
          dot={false}
          activeDot={false}
          isAnimationActive={false}
        />
        {largest.map(({ revision, day, valueAfterCents, valueChangeCents }) => (
          <ReferenceDot
            key={revision}
            x={day}
            y={valueAfterCents}
            r={4.5}
            stroke="var(--color-card)"
            strokeWidth={1.5}
            fill={`var(--color-${valueChangeCents < 0 ? 'destructive' : 'success'})`}
          />
        ))}
      </LineChart>
    </div>
  );
}
