// Compares two campaigns (`first` and `second`), or any two episodes of one instance (`a` and `b`).
import { GitCompareArrows } from 'lucide-react';
import type { EpisodeSummary } from '#client';
import { useCampaigns } from '@/api/campaigns';
import { MOST_ROWS, useEpisode, useEpisodes } from '@/api/episodes';
import { PageHeader } from '@/components/page-header';
import { Empty, Loaded } from '@/components/states';
import { Key } from '@/components/timeline/lanes';
import { Card } from '@/components/ui/card';
import { Field } from '@/components/ui/field';
import { NativeSelect } from '@/components/ui/input';
import { setParams, useParam } from '@/lib/address';
import { agentName, instanceName } from '@/lib/episode';
import { counted, moment, score } from '@/lib/format';
import { Overlay } from './overlay';
import { Paired } from './paired';

interface PickersProps {
  noun: string;
  params: readonly [string, string];
  options: readonly { id: string; text: string }[];
}

function Pickers({ noun, params, options }: PickersProps) {
  const chosen = [useParam(params[0]), useParam(params[1])];
  return (
    <div className="grid grid-cols-1 gap-x-4 gap-y-2 sm:grid-cols-2">
      {params.map((param, at) => (
        <Field
          key={param}
          label={
            at === 0 ? (
              <Key tone="first">{`First ${noun}`}</Key>
            ) : (
              <Key tone="second">{`Second ${noun}`}</Key>
            )
          }
        >
          <NativeSelect
            value={chosen[at] ?? ''}
            onChange={(event) =>
              setParams({ [param]: event.target.value, instance: null, day: null, page: null })
            }
          >
            <option value="" disabled>
              Choose one
            </option>
            {chosen[at] && !options.some(({ id }) => id === chosen[at]) && (
              <option>{chosen[at]}</option>
            )}
            {options.map(({ id, text }) => (
              <option key={id} value={id} disabled={id === chosen[1 - at]}>
                {text}
              </option>
            ))}
          </NativeSelect>
        </Field>
      ))}
    </div>
  );
}

function Unchosen({ title, children }: { title: string; children: string }) {
  return (
    <Card>
      <Empty icon={GitCompareArrows} title={title}>
        {children}
      </Empty>
    </Card>
  );
}

function TwoCampaigns() {
  const [first, second] = [useParam('first'), useParam('second')];
  return (
    <Loaded query={useCampaigns({ limit: MOST_ROWS })} what="the campaigns">
      {({ items }) => (
        <>
          <Pickers
            noun="campaign"
            params={['first', 'second']}
            options={items.map(({ id, name, label, suite, state, registered, registeredAt }) => ({
              id,
              text: [
                name,
                label,
                suite ?? counted(registered, 'case'),
                state !== 'complete' && state,
                moment(registeredAt),
              ]
                .filter(Boolean)
                .join(' · '),
            }))}
          />
          {first && second ? (
            <Paired first={first} second={second} />
          ) : (
            <Unchosen title={items.length < 2 ? 'It takes two campaigns' : 'Choose two campaigns'}>
              Both must be complete, and have played some of the same tasks and seeds. To compare
              single episodes, open one and choose Compare.
            </Unchosen>
          )}
        </>
      )}
    </Loaded>
  );
}

function TwoEpisodes({ first }: { first: EpisodeSummary }) {
  const b = useParam('b');
  const name = instanceName(first);
  return (
    <Loaded
      query={useEpisodes({ task: first.task ?? undefined, limit: MOST_ROWS })}
      what="the other episodes"
    >
      {({ items }) => {
        const others = items.filter(
          (episode) => episode.id !== first.id && instanceName(episode) === name,
        );
        const options = [first, ...others].map((episode) => ({
          id: episode.id,
          text: [
            agentName(episode),
            `score ${score(episode.score)}`,
            moment(episode.createdAt),
          ].join(' · '),
        }));
        return (
          <>
            <Pickers noun="episode" params={['a', 'b']} options={options} />
            {b ? (
              <Overlay a={first.id} b={b} />
            ) : (
              <Unchosen
                title={others.length > 0 ? 'Choose a second episode' : 'Nothing to compare it with'}
              >{`Only another play of ${name} met the same luck.`}</Unchosen>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

function FromEpisode({ id }: { id: string }) {
  return (
    <Loaded query={useEpisode(id)} what="the first episode">
      {(first) => <TwoEpisodes first={first} />}
    </Loaded>
  );
}

export default function ComparePage() {
  const a = useParam('a');
  return (
    <>
      <PageHeader
        title="Compare"
        description="Two agents on the same instances, which gave them the same luck."
      />
      {a ? <FromEpisode id={a} /> : <TwoCampaigns />}
    </>
  );
}
