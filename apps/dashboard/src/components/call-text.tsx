// How a call ended, in words: why it was refused, or why a wait stopped.
import type { ToolError } from '#protocol';
import { boundsInUnit, unitOf } from '@/lib/fields';

export function RefusalText({ error: { message, field = '', allowed } }: { error: ToolError }) {
  const range = allowed && boundsInUnit(allowed, unitOf(field));
  return (
    <p className="text-destructive prose-text">
      <span className="font-medium">Refused.</span> {message}
      {range && ` (${range})`}
    </p>
  );
}

const STOPS: Record<string, string> = {
  notice: 'woken by an urgent notice',
  wake: 'woken by a wake-up condition',
  horizon: 'the horizon',
  insolvent: 'when the company failed',
};

export function waitText(toDay: number, stoppedBy: string | null): string {
  const stop = STOPS[stoppedBy ?? ''];
  return `Waited until day ${toDay}${stop ? `, ${stop}` : ''}`;
}
