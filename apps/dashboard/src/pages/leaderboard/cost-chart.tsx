// Each campaign's score, with its interval, against what one case cost.
import {
  CartesianGrid,
  ErrorBar,
  ReferenceLine,
  Scatter,
  ScatterChart,
  XAxis,
  YAxis,
} from 'recharts';
import type { ScatterShapeProps } from 'recharts';
import { AXIS, CHART, GRID, SERIES_COLOURS } from '@/components/chart-style';
import { scoreRange } from '@/components/interval';
import { cost, score } from '@/lib/format';
import { rangeOf, ticksOver } from '@/lib/scale';
import type { Row } from './board';

/** Names beside the dots would run into each other, so a dot has its rank and a key has its name. */
function RankDot({
  cx,
  cy,
  row,
}: {
  cx: number | undefined;
  cy: number | undefined;
  row: Row | undefined;
}) {
  return (
    <g>
      <title>{row?.name}</title>
      <circle cx={cx} cy={cy} r={10} strokeWidth={1.5} className="fill-primary stroke-card" />
      <text
        x={cx}
        y={cy}
        dy="0.35em"
        textAnchor="middle"
        className="fill-primary-foreground text-[11px] font-semibold"
      >
        {row?.rank}
      </text>
    </g>
  );
}

function RankKey({ rows }: { rows: readonly Row[] }) {
  return (
    <ul className="flex flex-wrap gap-x-5 gap-y-1 px-4 pb-3 text-xs">
      {rows.map(({ id, rank, name }) => (
        <li key={id} className="min-w-0 wrap-anywhere">
          <span className="text-primary mr-1 font-semibold tabular-nums">{rank}</span> {name}
        </li>
      ))}
    </ul>
  );
}

export default function CostChart({ rows }: { rows: readonly Row[] }) {
  const yTicks = ticksOver(scoreRange(rows.map((row) => row.score)), 6);
  const [, top] = rangeOf(yTicks);
  const points = rows.flatMap((row) => {
    const { value: y, low, high } = row.score;
    const x = row.costPerCaseMicrodollars;
    if (x === null || y === null) return [];
    return {
      x,
      y,
      row,
      error: [y - Math.max(0, low ?? y), Math.min(top, high ?? y) - y],
    };
  });
  const xTicks = ticksOver(rangeOf([0, ...points.map(({ x }) => x)]), 5);
  const baseline = (y: number, value: string) => (
    <ReferenceLine
      y={y}
      stroke="var(--color-muted-foreground)"
      strokeDasharray="4 3"
      label={{ ...AXIS.tick, value, position: 'insideBottomRight' }}
    />
  );
  return (
    <>
      <div
        role="img"
        aria-label="Score against cost a case, for the campaigns in the table above"
        className="h-80"
      >
        <ScatterChart {...CHART} height={320} margin={{ top: 24, right: 28, bottom: 24, left: 8 }}>
          <CartesianGrid {...GRID} />
          <XAxis
            {...AXIS}
            dataKey="x"
            ticks={xTicks}
            domain={[...rangeOf(xTicks)]}
            padding={{ left: 14 }}
            tickMargin={8}
            tickFormatter={(x: number) => cost(x)}
            label={{ ...AXIS.tick, value: 'Cost a case', position: 'bottom', offset: 0 }}
          />
          <YAxis
            {...AXIS}
            dataKey="y"
            width={44}
            ticks={yTicks}
            domain={[0, top]}
            tickFormatter={(y: number) => score(y)}
          />
          {baseline(1, 'reference')}
          {baseline(0, 'idle')}
          <Scatter
            data={points}
            shape={({ cx, cy, index }: ScatterShapeProps) => (
              <RankDot cx={cx} cy={cy} row={points[index]?.row} />
            )}
            isAnimationActive={false}
          >
            <ErrorBar
              dataKey="error"
              direction="y"
              width={0}
              strokeWidth={3}
              stroke={SERIES_COLOURS[0]}
              strokeOpacity={0.3}
              isAnimationActive={false}
            />
          </Scatter>
        </ScatterChart>
      </div>
      <RankKey rows={points.map(({ row }) => row)} />
    </>
  );
}
