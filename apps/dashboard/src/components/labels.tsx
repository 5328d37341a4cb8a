// The badges that say how something ended, and how far it can be trusted.
import { Ban, Check, CircleDashed, Clock, Lock, ShieldCheck, TriangleAlert, X } from 'lucide-react';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { EpisodeSummary } from '#client';
import { capitalised } from '@/lib/format';
import { Badge, type BadgeVariant } from './ui/badge';

export const STATUSES = {
  passed: { variant: 'success', Icon: Check },
  failed: { variant: 'destructive', Icon: X },
  errored: { variant: 'warning', Icon: TriangleAlert },
  stale: { variant: 'warning', Icon: Clock },
  cancelled: { variant: 'secondary', Icon: Ban },
  running: { variant: 'default', Icon: LoaderCircle },
  unlaunched: { variant: 'secondary', Icon: CircleDashed },
} satisfies Record<string, { variant: BadgeVariant; Icon: LucideIcon }>;
export type Status = keyof typeof STATUSES;

/** Shape and word both tell the status, so that colour never has to. */
export function StatusBadge({ status, children }: { status: Status; children?: string }) {
  const { variant, Icon } = STATUSES[status];
  return (
    <Badge variant={variant}>
      <Icon />
      {children ?? capitalised(status)}
    </Badge>
  );
}

export function EpisodeBadge({ episode: { status, passed, ending } }: { episode: EpisodeSummary }) {
  if (status !== 'sealed') return <StatusBadge status="running">{capitalised(status)}</StatusBadge>;
  if (passed === null) return <Badge>Sealed</Badge>;
  return <StatusBadge status={passed ? 'passed' : ending === 'error' ? 'errored' : 'failed'} />;
}

export function InstancesBadge({ instances }: Pick<EpisodeSummary, 'instances'>) {
  return instances === 'development' ? (
    <Badge
      variant="outline"
      title="Its source, seeds and reference policy are open. It is not a holdout."
    >
      Development
    </Badge>
  ) : (
    <Badge variant="default" title="A private world with a secret seed.">
      <Lock />
      Protected
    </Badge>
  );
}

const ASSURANCES: Record<string, { variant: BadgeVariant; meaning: string }> = {
  'self-reported': { variant: 'secondary', meaning: "Somebody's local result." },
  'replay-verified': {
    variant: 'default',
    meaning: 'Replay and the verifiers reproduce it. That does not show who decided.',
  },
  official: {
    variant: 'success',
    meaning: 'Run on protected instances, and signed by a trusted key.',
  },
};

export function AssuranceBadge({ assurance }: { assurance: string }) {
  const { variant = 'secondary', meaning } = ASSURANCES[assurance] ?? {};
  return (
    <Badge variant={variant} title={meaning}>
      {variant !== 'secondary' && <ShieldCheck />}
      {capitalised(assurance)}
    </Badge>
  );
}

const TRACKS: Record<string, string> = {
  metered: "worldseq's own code played, and counted the tokens.",
  isolated: "Somebody's program played, with only the tools and the model broker.",
  unisolated: 'A program or a person played, and could have read anything.',
  remote: 'It played from elsewhere, and states its own token use.',
};

export function TrackBadge({ track }: { track: string }) {
  return (
    <Badge variant="outline" title={TRACKS[track]}>
      {capitalised(track)}
    </Badge>
  );
}
