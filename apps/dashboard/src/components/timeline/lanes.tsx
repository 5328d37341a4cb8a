// Things that happened on a day, as marks under the charts.
import { memo } from 'react';
import type { Rollout } from '#client';
import { placeIn } from '@/lib/scale';
import type { Told } from '../notices';

const TONES = {
  quiet: 'stroke-input',
  first: 'stroke-chart-1',
  second: 'stroke-chart-2',
  urgent: 'stroke-caution',
  refused: 'stroke-destructive',
};

export interface Lane {
  name: string;
  /** Later ones are drawn over earlier ones. */
  marks: { day: number; tone: keyof typeof TONES }[];
}

export function commitmentLane(
  name: string,
  { decisions }: Rollout,
  tone: 'first' | 'second',
): Lane {
  const commits = decisions.filter(({ type }) => type === 'commit');
  const marks = commits.map(({ day, refusal }) => ({
    day,
    tone: refusal ? ('refused' as const) : tone,
  }));
  return {
    name,
    marks: marks.toSorted((one, other) => Number(one.tone === tone) - Number(other.tone === tone)),
  };
}

export function noticeLane(notices: readonly Told[]): Lane {
  const urgent = new Set(notices.filter((notice) => notice.urgent).map(({ day }) => day));
  const days = [...new Set(notices.map(({ day }) => day))];
  return {
    name: 'Notices',
    marks: days.map((day) => ({ day, tone: urgent.has(day) ? 'urgent' : 'quiet' })),
  };
}

export const LaneMarks = memo(function LaneMarks({
  lane,
  horizonDays,
}: {
  lane: Lane;
  horizonDays: number;
}) {
  return (
    <svg aria-hidden className="h-8 w-full overflow-visible">
      {lane.marks.map(({ day, tone }, at) => {
        const x = placeIn([0, horizonDays], day);
        const [y1, y2, width] = tone === 'quiet' ? [12, 20, 2] : [10, 22, 4];
        return (
          <line
            key={at}
            x1={x}
            x2={x}
            y1={y1}
            y2={y2}
            strokeWidth={width}
            strokeLinecap="round"
            className={TONES[tone]}
          />
        );
      })}
    </svg>
  );
});

export function Key({ tone, children }: { tone: keyof typeof TONES; children: string }) {
  return (
    <span className="inline-flex min-w-0 items-center gap-1.5 wrap-anywhere">
      <svg aria-hidden className="size-2.5 shrink-0">
        <line
          x1={5}
          x2={5}
          y1={5}
          y2={5}
          strokeWidth={8}
          strokeLinecap="round"
          className={TONES[tone]}
        />
      </svg>
      {children}
    </span>
  );
}
