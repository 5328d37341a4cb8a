// One task of an admission that the service holds, with its rollouts. Those are key figures and news
// of the world: the service gives a viewer nothing of a witness's commands.
import { useMemo, type ReactNode } from 'react';
import type { AdmittedTask } from '#client';
import type { OperatorFrame } from '#protocol';
import { useFrames } from '@/api/admissions';
import { Notices } from '@/components/notices';
import { Bullets } from '@/components/prose';
import { Loaded } from '@/components/states';
import { KEY_FIGURES } from '@/components/timeline/figures';
import { noticeLane } from '@/components/timeline/lanes';
import { Timeline } from '@/components/timeline/timeline';
import { Alert } from '@/components/ui/alert';
import { Card, CardContent, CardHeader } from '@/components/ui/card';
import { NativeSelect } from '@/components/ui/input';
import { setParams, useParam } from '@/lib/address';
import { money } from '@/lib/format';
import { useScrubbedDay } from '@/lib/scrubbed-day';
import { Judgement, Sensitivity } from './judgement';

const NOTICES_SHOWN = 10;

function Frames({ frames, children }: { frames: readonly OperatorFrame[]; children: ReactNode }) {
  const [chosen, setDay] = useScrubbedDay();
  const { notices, ...drawn } = useMemo(() => {
    const told = frames.flatMap(({ day, notices }) => notices.map(({ text }) => ({ day, text })));
    const points = frames.map(({ day, figures }) => ({ day, ...figures }));
    return {
      notices: told,
      series: [{ name: 'The reference', points }],
      lanes: [noticeLane(told)],
    };
  }, [frames]);
  const lastDay = frames.at(-1)?.day ?? 0;
  const day = Math.min(chosen ?? lastDay, lastDay);
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_24rem]">
      <Card>
        <CardHeader
          title="Admission rollout"
          description="Key figures and notices only. What the reference did is not shown."
        >
          {children}
        </CardHeader>
        <Timeline
          {...drawn}
          figures={KEY_FIGURES}
          horizonDays={Math.max(1, lastDay)}
          lastDay={lastDay}
          day={day}
          onDay={setDay}
        />
      </Card>
      <Card>
        <CardHeader title={`Latest notices by day ${day}`} />
        <CardContent>
          <Notices
            notices={notices
              .filter((notice) => notice.day <= day)
              .slice(-NOTICES_SHOWN)
              .toReversed()}
            none="None so far."
          />
        </CardContent>
      </Card>
    </div>
  );
}

function CaseRollout({
  admission,
  task,
  id,
  children,
}: Record<'admission' | 'task' | 'id', string> & { children: ReactNode }) {
  return (
    <Loaded query={useFrames(admission, { task, case: id })} what="the rollout">
      {(frames) => <Frames frames={frames}>{children}</Frames>}
    </Loaded>
  );
}

function Rollouts({ admission, task }: { admission: string; task: AdmittedTask }) {
  const wanted = useParam('case');
  const cases = task.cases.filter(({ frames }) => frames > 0);
  const shown = cases.find(({ id }) => id === wanted) ?? cases[0];
  if (!shown) return <Alert>The service holds no rollout of this task.</Alert>;
  return (
    <CaseRollout admission={admission} task={task.id} id={shown.id}>
      <NativeSelect
        aria-label="Case"
        value={shown.id}
        onChange={(event) => setParams({ case: event.target.value })}
      >
        {cases.map(({ id, seed, solved, certified }) => (
          <option key={id} value={id}>
            Seed {seed}
            {certified ? ', certified' : solved === false ? ', not solved' : ''}
          </option>
        ))}
      </NativeSelect>
    </CaseRollout>
  );
}

export function ServedTask({ admission, task }: { admission: string; task: AdmittedTask }) {
  const { judgement } = task;
  const controls = judgement?.controls.map(({ agent, plan, meanValueCents, ...rest }) => ({
    ...rest,
    name: plan === null ? agent : `${agent} ${plan + 1}`,
    value: money(meanValueCents),
  }));
  return (
    <>
      {judgement && judgement.doubts.length > 0 && (
        <Alert variant="warning">
          <Bullets items={judgement.doubts} />
        </Alert>
      )}
      {judgement && controls ? (
        <Judgement gated={judgement} controls={controls} valueHead="Mean value" />
      ) : (
        <Alert>Its gates are judged when the admission ends.</Alert>
      )}
      <Rollouts admission={admission} task={task} />
      {judgement && judgement.sensitivity.length > 0 && (
        <Sensitivity points={judgement.sensitivity} />
      )}
    </>
  );
}
