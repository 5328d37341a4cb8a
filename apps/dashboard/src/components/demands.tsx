// Things that must hold, such as goals, gates or checks, each with its verdict.
import { StatusBadge } from './labels';

export interface Demand {
  id: string;
  text: string;
  verdict: string;
  /** Null while it is undecided. */
  holds: boolean | null;
  detail?: string;
}

export function Demands({ demands }: { demands: readonly Demand[] }) {
  return (
    <ul>
      {demands.map(({ id, text, verdict, holds, detail }) => (
        <li
          key={id}
          className="flex items-start justify-between gap-4 border-t px-4 py-2.5 first:border-t-0"
        >
          <div className="min-w-0 wrap-anywhere">
            {text}
            {detail && <p className="text-muted-foreground text-xs">{detail}</p>}
          </div>
          <StatusBadge status={holds === null ? 'unlaunched' : holds ? 'passed' : 'failed'}>
            {verdict}
          </StatusBadge>
        </li>
      ))}
    </ul>
  );
}
