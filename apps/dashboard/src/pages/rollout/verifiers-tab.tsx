// What the verifiers found when the episode was sealed, and for a control token, what they find now.
import { useMutation } from '@tanstack/react-query';
import { Hourglass, RefreshCw } from 'lucide-react';
import type { Rollout } from '#client';
import { useApi, useSession } from '@/api/control';
import { Code } from '@/components/code';
import { Demands } from '@/components/demands';
import { Empty, messageOf } from '@/components/states';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { Card, CardFooter, CardHeader } from '@/components/ui/card';
import { nameInWords } from '@/lib/format';

const SUBJECTS: Record<string, string> = {
  financial: 'Every transfer of money',
  product: 'Projects, quality, support and audits',
  revenue: 'Deals, and invoices to named accounts',
  'staff-allocation': 'People and their time',
  'customer-readiness': 'Signed accounts, until they go live',
  renewal: 'Each term of a contract',
  'irreversible-loss': 'Endings, write-offs, exits and lay-offs',
  'batch-exposure': 'Releases and defects',
  'cohort-retention': 'Customers, churn and retention',
};

export function VerifiersTab({ episode, result }: Rollout) {
  const { control } = useApi();
  const mayVerify = useSession().data?.scope === 'control';
  const fresh = useMutation({ mutationFn: () => control.verification(episode.id) });
  if (!result) {
    return (
      <Card>
        <Empty icon={Hourglass} title="Not sealed yet">
          The verifiers rebuild the books when the episode ends.
        </Empty>
      </Card>
    );
  }
  const checks = fresh.data?.checks ?? result.checks.map((check) => ({ ...check, problems: [] }));
  const demands = checks.map(({ name, ok, problems }) => ({
    id: name,
    text: nameInWords(name),
    detail: problems.join(' ') || SUBJECTS[name],
    verdict: ok ? 'Holds' : 'Fails',
    holds: ok,
  }));
  const held = `${checks.filter(({ ok }) => ok).length} of ${checks.length} checks hold`;
  return (
    <>
      {fresh.error && <Alert variant="destructive">{messageOf(fresh.error)}</Alert>}
      {fresh.data?.notes.map((note) => (
        <Alert key={note}>{note}</Alert>
      ))}
      <Card>
        <CardHeader
          title={fresh.data ? `${held}, replayed just now` : `${held}, as sealed`}
          description="Each verifier rebuilds one subject from the journal, and shares no code with the engine."
        >
          {mayVerify && (
            <Button variant="outline" disabled={fresh.isPending} onClick={() => fresh.mutate()}>
              <RefreshCw className={fresh.isPending ? 'motion-safe:animate-spin' : ''} /> Replay and
              verify
            </Button>
          )}
        </CardHeader>
        <Demands demands={demands} />
        {episode.journalHash && (
          <CardFooter>
            Journal hash <Code>{episode.journalHash}</Code>
          </CardFooter>
        )}
      </Card>
    </>
  );
}
