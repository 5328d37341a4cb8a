// A task's admission: the one that ships with it, or the latest that this service holds.
import { ShieldQuestion } from 'lucide-react';
import { Link } from 'wouter';
import type { ShippedAdmission, TaskAdmission, TaskDetail } from '#client';
import { useLatestAdmission } from '@/api/admissions';
import { Code } from '@/components/code';
import { Empty, Loaded } from '@/components/states';
import { Alert } from '@/components/ui/alert';
import { Card } from '@/components/ui/card';
import { NativeSelect } from '@/components/ui/input';
import { setParams, to, useParam } from '@/lib/address';
import { moment, share } from '@/lib/format';
import { Judgement } from './judgement';
import { ServedTask } from './served-task';

const CHANGED = 'The task has changed since this admission, which therefore says little of it now.';

function Shipped({ shipped }: { shipped: ShippedAdmission }) {
  const controls = shipped.controls.map(({ agent, valuePpm, ...rest }) => ({
    ...rest,
    name: agent,
    value: share(valuePpm / 1e6),
  }));
  return (
    <>
      {!shipped.sameTask && <Alert variant="warning">{CHANGED}</Alert>}
      {shipped.sameTask && !shipped.sameSource && (
        <Alert variant="warning">
          It was admitted under another version of the engine's source.
        </Alert>
      )}
      <Judgement gated={shipped} controls={controls} valueHead="Value" />
      <p className="text-muted-foreground text-xs">
        Value is as a share of the reference's, on the same seeds. A service also shows each point
        of sensitivity, and the rollouts, of an admission that is sent to it.
      </p>
    </>
  );
}

function Admissions({ task, served }: { task: TaskDetail; served: TaskAdmission | null }) {
  const shipped = task.admission;
  const showsShipped = useParam('from') === 'corpus' && shipped !== null;
  if (!served) {
    if (shipped) return <Shipped shipped={shipped} />;
    return (
      <Card>
        <Empty icon={ShieldQuestion} title="This task has not been admitted">
          Judge it with <Code>{`worldseq admit ${task.id}`}</Code>.
        </Empty>
      </Card>
    );
  }
  const { id, createdAt } = served.admission;
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <NativeSelect
          aria-label="Admission to show"
          value={showsShipped ? 'corpus' : ''}
          onChange={(event) => setParams({ from: event.target.value })}
        >
          <option value="">Latest on this service, {moment(createdAt)}</option>
          {shipped && <option value="corpus">Shipped with the corpus</option>}
        </NativeSelect>
        {!showsShipped && (
          <Link href={to.admission(id, { task: task.id })} className="link">
            All of this admission
          </Link>
        )}
      </div>
      {showsShipped ? (
        <Shipped shipped={shipped} />
      ) : (
        <>
          {served.task.taskHash !== task.taskHash && <Alert variant="warning">{CHANGED}</Alert>}
          <ServedTask admission={id} task={served.task} />
        </>
      )}
    </>
  );
}

export function AdmissionTab({ task }: { task: TaskDetail }) {
  return (
    <Loaded query={useLatestAdmission(task.id)} what="the admission">
      {(served) => <Admissions task={task} served={served} />}
    </Loaded>
  );
}
