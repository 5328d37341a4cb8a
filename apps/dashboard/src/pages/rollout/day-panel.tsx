// The scrubbed day: what the agent knew, what it did, and why.
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Rollout } from '#client';
import { useTranscript } from '@/api/episodes';
import { RefusalText, waitText } from '@/components/call-text';
import { Commitments } from '@/components/commitments';
import { Disclosure } from '@/components/disclosure';
import { NamedValues } from '@/components/named-values';
import { Notices, type Told } from '@/components/notices';
import { Bullets, Quote } from '@/components/prose';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card, CardContent, CardHeader, CardLabel } from '@/components/ui/card';
import { labelOf, valueText } from '@/lib/fields';
import { counted, dateOfDay } from '@/lib/format';
import { isAnswered, observationsIn, type Line } from '@/lib/lines';
import { lookAt, lookDays } from './look';

const LEAST_NOTICES = 3;
const MOST_NOTICES = 5;
const SEEN = ['cashCents', 'netCashCents', 'debtCents'] as const;

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <CardContent className="grid grid-cols-1 gap-2 border-t py-3 first:border-t-0">
      <CardLabel>{title}</CardLabel>
      {children}
    </CardContent>
  );
}

function FirstNotices({ notices, shown }: { notices: readonly Told[]; shown: number }) {
  const rest = notices.slice(shown);
  return (
    <>
      <Notices notices={notices.slice(0, shown)} none="No notice had come yet." />
      {rest.length > 0 && (
        <Disclosure summary={counted(rest.length, 'more notice')}>
          <Notices notices={rest} none="" />
        </Disclosure>
      )}
    </>
  );
}

function TablesRead({ lines }: { lines: readonly Line[] }) {
  const tables = new Set(
    lines.flatMap((line) => (isAnswered(line, 'query') ? line.input.table : [])),
  );
  if (tables.size === 0) return null;
  return (
    <p className="text-muted-foreground flex flex-wrap items-center gap-1 text-xs">
      <span className="mr-1">It read</span>
      {[...tables].map((table) => (
        <Badge key={table}>{table}</Badge>
      ))}
    </p>
  );
}

function Decision({
  type,
  toDay,
  commitments,
  rationale,
  effects,
  stoppedBy,
  refusal,
}: Rollout['decisions'][number]) {
  return (
    <div className="grid grid-cols-1 gap-1">
      {type === 'commit' ? (
        <Commitments commitments={commitments} />
      ) : (
        !refusal && <p>{waitText(toDay, stoppedBy)}</p>
      )}
      {rationale && <Quote>{rationale}</Quote>}
      {refusal && <RefusalText error={refusal} />}
      {effects.length > 0 && (
        <div className="text-muted-foreground text-xs">
          <Bullets items={effects} />
        </div>
      )}
    </div>
  );
}

function Look({ rollout, day }: { rollout: Rollout; day: number }) {
  const { episode, about } = rollout;
  const { lookDay, told, toldEarlier, decisions, unseen } = lookAt(rollout, day);
  const transcript = useTranscript(episode.id).data ?? [];
  const lines = transcript.filter((line) => line.day === lookDay);
  // Not the chart's figures, which are of the day's end, after whatever it then committed to.
  const figures = observationsIn(transcript).find((seen) => seen.day === lookDay);
  const words = lines.flatMap((line) =>
    line.type === 'reply' ? [line.reasoning, line.text].filter(Boolean) : [],
  );
  const when = lookDay === day ? '' : ` on day ${lookDay}, its last look`;
  return (
    <>
      <Part title={`What it knew${when}`}>
        {figures && (
          <NamedValues
            values={SEEN.map((name) => [labelOf(name), valueText(name, figures[name])])}
          />
        )}
        <div className="grid grid-cols-1 gap-1.5 border-dashed not-nth-2:border-t not-nth-2:pt-2">
          {lookDay === 0 ? (
            <p className="prose-text">{about.situation}</p>
          ) : (
            <FirstNotices
              notices={[...told, ...toldEarlier]}
              shown={Math.min(MOST_NOTICES, Math.max(LEAST_NOTICES, told.length))}
            />
          )}
        </div>
        <TablesRead lines={lines} />
      </Part>
      <Part title="What it did, and why">
        {decisions.length === 0 && (
          <p className="text-muted-foreground">
            {episode.status === 'open' ? 'Nothing yet.' : 'Nothing.'}
          </p>
        )}
        {decisions.map((decision) => (
          <Decision key={decision.revision} {...decision} />
        ))}
      </Part>
      {words.length > 0 && (
        <Part title="Its reasoning">
          {words.map((text, at) => (
            <Quote key={at}>{text}</Quote>
          ))}
        </Part>
      )}
      {unseen.length > 0 && (
        <Part title="What happened while it waited">
          <FirstNotices notices={unseen} shown={LEAST_NOTICES} />
        </Part>
      )}
    </>
  );
}

interface StepProps {
  name: string;
  /** Undefined where there is no such day. */
  target: number | undefined;
  onDay: (day: number) => void;
  children: ReactNode;
}

function Step({ name, target, onDay, children }: StepProps) {
  return (
    <Button
      variant="outline"
      size="icon"
      className="size-7"
      aria-label={name}
      title={name}
      aria-disabled={target === undefined}
      onClick={() => target !== undefined && onDay(target)}
    >
      {children}
    </Button>
  );
}

interface Props {
  rollout: Rollout;
  day: number;
  onDay: (day: number) => void;
  children: ReactNode;
}

export function DayPanel({ rollout, day, onDay, children }: Props) {
  const looks = lookDays(rollout);
  return (
    <Card aria-label="The scrubbed day" className="lg:sticky lg:top-4 lg:row-span-2">
      <CardHeader
        title={
          <>
            Day {day}{' '}
            <span className="text-muted-foreground ml-1 text-sm font-normal">
              {dateOfDay(rollout.about.startDate, day)}
            </span>
          </>
        }
      >
        {children}
        <Step name="Previous decision" target={looks.findLast((look) => look < day)} onDay={onDay}>
          <ChevronLeft />
        </Step>
        <Step name="Next decision" target={looks.find((look) => look > day)} onDay={onDay}>
          <ChevronRight />
        </Step>
      </CardHeader>
      <div
        role="group"
        aria-label="What it knew and did"
        tabIndex={0}
        className="-outline-offset-2 lg:max-h-[calc(100svh-6rem)] lg:overflow-y-auto"
      >
        <Look rollout={rollout} day={day} />
      </div>
    </Card>
  );
}
