// One admission, live while it runs. Of a protected batch there are only its counts.
import type { AdmissionDetail } from '#client';
import { useAdmission } from '@/api/admissions';
import { InstancesBadge } from '@/components/labels';
import { PageHeader } from '@/components/page-header';
import { Loaded } from '@/components/states';
import { Stat, Stats } from '@/components/stats';
import { Alert } from '@/components/ui/alert';
import { Card } from '@/components/ui/card';
import { Field } from '@/components/ui/field';
import { NativeSelect } from '@/components/ui/input';
import { Progress } from '@/components/ui/progress';
import { When } from '@/components/when';
import { setParams, useParam } from '@/lib/address';
import { count, counted, moment } from '@/lib/format';
import { ServedTask } from './served-task';
import { AdmissionBadge } from './task-labels';

const TRAIL = [{ name: 'Admissions', href: '/tasks?tab=admissions' }];

function Standing({ status, counts, heartbeat }: AdmissionDetail) {
  if (status === 'judged') {
    return (
      <Stats>
        <Stat label="Admitted" value={`${counts.admitted} of ${counts.tasks}`} />
        <Stat label="Rejected" value={count(counts.rejected)} />
        <Stat label="Inconclusive" value={count(counts.inconclusive)} />
        <Stat
          label="Certified instances"
          value={`${count(counts.certificates)} of ${count(counts.cases)}`}
        />
      </Stats>
    );
  }
  if (!heartbeat) return <Alert>It has not reported any work yet.</Alert>;
  return (
    <Card className="grid gap-2 p-4">
      <p className="text-muted-foreground tabular-nums">
        {count(heartbeat.done)} of {count(heartbeat.total)} units of work. Last heartbeat{' '}
        <When at={heartbeat.at} />.
      </p>
      <Progress label="Work done" value={heartbeat.done} max={heartbeat.total} />
    </Card>
  );
}

function Admission({ admission }: { admission: AdmissionDetail }) {
  const { id, counts, tasks, createdAt, instances, signerTrusted, historical } = admission;
  const wanted = useParam('task');
  const task = tasks.find((each) => each.id === wanted) ?? tasks[0];
  return (
    <>
      <PageHeader
        trail={TRAIL}
        title={`Admission of ${counted(counts.tasks, 'task')}`}
        badges={
          <>
            <AdmissionBadge {...admission} />
            <InstancesBadge instances={instances} />
          </>
        }
        description={`${moment(createdAt)} · signed by a key that this service ${signerTrusted ? 'trusts' : 'has not been told to trust'}`}
      />
      {historical && (
        <Alert>
          This is historical evidence: it kept no witnesses, and can back no protected instance.
        </Alert>
      )}
      <Standing {...admission} />
      {task ? (
        <>
          <Field label="Task" className="max-w-sm">
            <NativeSelect
              value={task.id}
              onChange={(event) => setParams({ task: event.target.value, case: null, day: null })}
            >
              {tasks.map((each) => (
                <option key={each.id} value={each.id}>
                  {each.id}
                  {each.judgement && `, ${each.judgement.verdict}`}
                </option>
              ))}
            </NativeSelect>
          </Field>
          <ServedTask admission={id} task={task} />
        </>
      ) : (
        <Alert>Its instances are protected, so its tasks and rollouts are not shown.</Alert>
      )}
    </>
  );
}

export default function AdmissionPage({ id }: { id: string }) {
  const query = useAdmission(id);
  return (
    <>
      {!query.data && <PageHeader trail={TRAIL} title="Admission" />}
      <Loaded query={query} what="this admission">
        {(admission) => <Admission admission={admission} />}
      </Loaded>
    </>
  );
}
