// Figures and events on one axis of days, under a scrubber.
import { useState, type MouseEvent, type ReactNode } from 'react';
import type { Threshold } from '#protocol';
import { dayTicks, placeIn } from '@/lib/scale';
import { Slider } from '../ui/slider';
import { AXIS_PIXELS, FigureChart } from './figure-chart';
import type { Figure, Series } from './figures';
import { Key, LaneMarks, type Lane } from './lanes';

/** A click this near to a commitment or an urgent notice goes to its day. */
const SNAP_PIXELS = 6;
/** From the left of a row to its plot: the axis, and where there is room, the name before it. */
const INSET = 'ml-14 sm:ml-48';

interface Props {
  figures: readonly Figure[];
  series: readonly Series[];
  lanes: readonly Lane[];
  thresholds?: readonly Threshold[];
  horizonDays: number;
  /** The scrubber stops here, short of the horizon if play has. */
  lastDay: number;
  day: number;
  onDay: (day: number) => void;
}

function Row({
  name,
  values,
  children,
}: {
  name: string;
  values?: ReactNode;
  children: ReactNode;
}) {
  return (
    <div className="border-t sm:grid sm:grid-cols-[8.5rem_minmax(0,1fr)]">
      <dl className="max-sm:bg-card relative flex flex-wrap items-baseline gap-x-2 pt-2 max-sm:z-1 sm:block sm:pb-1">
        <dt className="text-muted-foreground truncate text-xs max-sm:grow">{name}</dt>
        {values ?? <dd className="sr-only">Marked on the days that have any</dd>}
      </dl>
      {children}
    </div>
  );
}

function Values({
  figure,
  series,
  day,
}: {
  figure: Figure;
  series: readonly Series[];
  day: number;
}) {
  return series.map(({ name, points }, at) => {
    const text = figure.format(points.find((point) => point.day === day)?.[figure.key]);
    if (series.length === 1) {
      return (
        <dd key={at} className="text-base font-semibold tracking-tight tabular-nums">
          {text}
        </dd>
      );
    }
    return (
      <dd key={at} className="font-medium tabular-nums">
        <span className="sr-only">{name}: </span>
        <Key tone={at === 0 ? 'first' : 'second'}>{text}</Key>
      </dd>
    );
  });
}

function DayAxis({ horizonDays }: { horizonDays: number }) {
  return (
    <svg aria-hidden className="fill-muted-foreground h-5 w-full overflow-visible text-[11px]">
      {dayTicks(horizonDays, 7).map((tick) => (
        <text key={tick} x={placeIn([0, horizonDays], tick)} y={12} textAnchor="middle">
          {tick}
        </text>
      ))}
    </svg>
  );
}

export function Timeline({
  figures,
  series,
  lanes,
  thresholds,
  horizonDays,
  lastDay,
  day,
  onDay,
}: Props) {
  const [hovered, setHovered] = useState<number>();
  const shown = hovered ?? day;
  const leftOf = (at: number) => ({ left: placeIn([0, horizonDays], at) });

  function dayUnder({ clientX, currentTarget }: MouseEvent): number {
    const { left, width } = currentTarget.getBoundingClientRect();
    const exact = ((clientX - left) / width) * horizonDays;
    const gapTo = (mark: { day: number }) => (Math.abs(mark.day - exact) / horizonDays) * width;
    const [near] = lanes
      .flatMap(({ marks }) =>
        marks.filter((mark) => mark.tone !== 'quiet' && gapTo(mark) <= SNAP_PIXELS),
      )
      .sort((one, other) => gapTo(one) - gapTo(other));
    return Math.max(0, Math.min(near?.day ?? Math.round(exact), lastDay));
  }

  return (
    <div className="pr-6 pl-4">
      <div className="bg-card sticky top-0 z-10 -mr-5 pt-2 pr-5">
        <span className="absolute top-3 text-xs/5 font-semibold tabular-nums sm:text-sm">
          Day {shown}
        </span>
        <div className={INSET}>
          <Slider
            label="Day"
            value={day}
            valueText={`Day ${day} of ${horizonDays}`}
            max={horizonDays}
            onChange={(next) => onDay(Math.min(next, lastDay))}
          />
          <DayAxis horizonDays={horizonDays} />
        </div>
      </div>
      <div className="relative">
        {figures.map((figure) => (
          <Row
            key={figure.key}
            name={figure.name}
            values={<Values figure={figure} series={series} day={shown} />}
          >
            <FigureChart
              figure={figure}
              series={series}
              horizonDays={horizonDays}
              thresholds={thresholds}
            />
          </Row>
        ))}
        {lanes.map((lane, at) => (
          <Row key={at} name={lane.name}>
            <div style={{ marginLeft: AXIS_PIXELS }}>
              <LaneMarks lane={lane} horizonDays={horizonDays} />
            </div>
          </Row>
        ))}
        {/* The scrubber does the same by keyboard. */}
        <div
          aria-hidden
          data-plot
          className={`absolute inset-0 cursor-crosshair select-none ${INSET}`}
          onClick={(event) => onDay(dayUnder(event))}
          onPointerLeave={() => setHovered(undefined)}
          onPointerMove={(event) => {
            if (event.pointerType !== 'mouse') return;
            setHovered(dayUnder(event));
            if (event.buttons === 1) onDay(dayUnder(event));
          }}
        >
          <div className="bg-foreground/20 absolute inset-y-0 w-px" style={leftOf(shown)} />
          <div className="bg-foreground/60 absolute inset-y-0 w-px" style={leftOf(day)} />
        </div>
      </div>
    </div>
  );
}
