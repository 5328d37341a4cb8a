// The badges of tasks and admissions.
import type { AdmissionSummary, TaskJudgement, TaskListing } from '#client';
import { StatusBadge } from '@/components/labels';
import { Badge } from '@/components/ui/badge';
import { capitalised } from '@/lib/format';

/** A running admission that has been silent this long has most likely stopped. */
const STALE_SECONDS = 300;

const LEVELS = ['easy', 'medium', 'hard'];
const VERDICTS = { admitted: 'passed', rejected: 'failed', inconclusive: 'errored' } as const;

export function DifficultyBadge({ difficulty }: Pick<TaskListing, 'difficulty'>) {
  if (difficulty === null) return <Badge variant="outline">Not surveyed</Badge>;
  return (
    <Badge variant="outline">
      <span aria-hidden className="flex items-end gap-px">
        {LEVELS.map((level, at) => (
          <span
            key={level}
            style={{ height: 4 + 3 * at }}
            className={`w-0.5 ${at <= LEVELS.indexOf(difficulty) ? 'bg-foreground' : 'bg-input'}`}
          />
        ))}
      </span>
      {capitalised(difficulty)}
    </Badge>
  );
}

export function VerdictBadge({ verdict }: Pick<TaskJudgement, 'verdict'>) {
  return <StatusBadge status={VERDICTS[verdict]}>{capitalised(verdict)}</StatusBadge>;
}

export function AdmissionBadge({ status, silentSeconds }: AdmissionSummary) {
  if (status === 'judged') return <Badge>Judged</Badge>;
  return <StatusBadge status={silentSeconds > STALE_SECONDS ? 'stale' : 'running'} />;
}
