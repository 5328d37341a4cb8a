// The strip of headline figures under a page's title.
import type { ReactNode } from 'react';
import { cn } from '@/lib/cn';

export function Stats({ children }: { children: ReactNode }) {
  return (
    <dl className="bg-border flex flex-wrap gap-px overflow-hidden rounded-lg border">
      {children}
    </dl>
  );
}

interface StatProps {
  label: string;
  value: ReactNode;
  note?: ReactNode;
  className?: string;
}

export function Stat({ label, value, note, className }: StatProps) {
  return (
    <div className="bg-card min-w-0 grow basis-38 px-4 py-3">
      <dt className="text-muted-foreground text-xs">{label}</dt>
      <dd className={cn('mt-0.5 text-xl font-semibold tracking-tight', className)}>{value}</dd>
      {note && <dd className="text-muted-foreground mt-0.5 text-xs">{note}</dd>}
    </div>
  );
}

/** Green for a gain and red for a loss. The sign says so too. */
export function toneOf(change: number | null): string {
  return change ? (change > 0 ? 'text-success' : 'text-destructive') : '';
}
