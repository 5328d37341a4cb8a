import { idleAgent, randomAgent, referenceAgent } from '#agents';
import { defaultCorpusDir, instanceOf, readTask, templateCorpusDir, type Task } from '#catalog';
import { toolInputs, toolOutputs, type Agent, type Commitment, type Seat } from '#protocol';
import type { Baselines, Ending, Seed } from '#records';
import { Episode, MemoryStore, readJournal } from '#runtime';
import { playAs } from '../../../test/testing/playing.js';
import { baselinesOf } from '../baselines.js';
import { reviewEpisode } from './review-episode.js';
import { episodeReviewSchema, type EpisodeReview } from './schema.js';

const small = readTask(templateCorpusDir(), 'larkdesk-churn');
const runway = readTask(defaultCorpusDir(), 'rotaleaf-runway');
const banks = readTask(defaultCorpusDir(), 'stropmere-stuck-cash');

const VIDEO: Commitment = { type: 'start-project', project: 'video-classes' };
const HIRE: Commitment = { type: 'hire', role: 'engineer', count: 1 };

const measured = new Map<string, Baselines>();

async function played(task: Task, seed: Seed, agent: Agent, reason: Ending = 'closed') {
  const store = new MemoryStore();
  const instance = `${task.id} ${seed}`;
  const baselines = measured.get(instance) ?? (await baselinesOf(task, seed));
  measured.set(instance, baselines);
  const episode = await Episode.open({ ...instanceOf(task, seed), baselines }, store);
  await playAs(agent, episode);
  const { seal } = await episode.close(reason);
  return { header: episode.header, commits: readJournal(store.lines).commits, seal };
}

/** Without the seal, so that nothing but the review's own rollouts gives its values. */
async function reviewed(...play: Parameters<typeof played>) {
  const { header, commits, seal } = await played(...play);
  const review = episodeReviewSchema.parse(await reviewEpisode({ header, commits }, play[0]));
  expectToAddUp(review, header.baselines.referenceCents, seal.assessment.valueCents);
  expect(review.passed).toBe(seal.assessment.passed);
  return review;
}

function expectToAddUp({ decisions, ...review }: EpisodeReview, from: number, to: number): void {
  expect(review).toMatchObject({ referenceValueCents: from, valueCents: to });
  const sum = decisions.reduce((total, { valueChangeCents }) => total + valueChangeCents, 0);
  expect(from + sum).toBe(to);
  const afters = decisions.map(({ valueAfterCents }) => valueAfterCents);
  expect([...decisions.map(({ valueBeforeCents }) => valueBeforeCents), to]).toEqual([
    from,
    ...afters,
  ]);
}

function moved({ decisions }: EpisodeReview) {
  return decisions.filter(({ valueChangeCents }) => valueChangeCents !== 0);
}

function costliest({ decisions }: EpisodeReview) {
  return decisions.toSorted((one, other) => one.valueChangeCents - other.valueChangeCents)[0];
}

function through(
  agent: Agent,
  call: (seat: Seat, tool: string, input: unknown) => ReturnType<Seat['call']>,
): Agent {
  return (seat) => agent({ ...seat, call: (tool, input) => call(seat, tool, input) });
}

/** The reference, but for one commitment on one day, after which it waits out its week. */
function blundering({ playbook }: Task, day: number, blunder: Commitment): Agent {
  const today = async (seat: Seat) => {
    const seen = await seat.call('observe', {});
    return toolOutputs.observe.parse(seen.ok && seen.output).day;
  };
  return through(referenceAgent(playbook), async (seat, tool, input) => {
    if (tool !== 'advance') return seat.call(tool, input);
    const { days } = toolInputs.advance.parse(input);
    const before = day - (await today(seat));
    if (before < 0 || before >= days) return seat.call(tool, input);
    if (before > 0) {
      const result = await seat.call('advance', { days: before });
      if ((await today(seat)) < day) return result;
    }
    const made = await seat.call('commit', { commitments: [blunder], rationale: 'A hunch.' });
    expect(made).toMatchObject({ ok: true });
    return seat.call('advance', { days: days - before });
  });
}

function scripted(...calls: [tool: string, input: unknown][]): Agent {
  return async (seat) => {
    for (const [tool, input] of calls) await seat.call(tool, input);
  };
}

const daily: Agent = async (seat) => {
  while ((await seat.call('advance', { days: 1 })).ok);
};

const engineers = (type: 'hire' | 'lay-off', count: number) =>
  ({ type, role: 'engineer', count }) as const;

test.each<[string, number, number, Commitment, Task]>([
  [small.id, 1, 21, VIDEO, small],
  [small.id, 2, 31, VIDEO, small],
  [small.id, 3, 0, engineers('hire', 6), small],
  [runway.id, 1, 70, { type: 'set-budget', channel: 'search', monthlyCents: 15_000_000 }, runway],
  [runway.id, 2, 45, engineers('lay-off', 4), runway],
  [banks.id, 3, 56, engineers('lay-off', 6), banks],
])('a blunder in %s, seed %i, day %i is the costliest decision', async (...row) => {
  const [, seed, day, blunder, task] = row;
  const review = await reviewed(task, seed, blundering(task, day, blunder));
  expect(review.valueCents).toBeLessThan(review.referenceValueCents);
  const worst = costliest(review);
  expect(worst).toMatchObject({ kind: 'commit', day, untilDay: day });
  expect(worst?.rationale).toContain('A hunch.');
  expect(worst?.valueChangeCents).toBeLessThan(0);
});

test.each([small, banks])("the reference's own run of $id changes nothing", async (task) => {
  const review = await reviewed(task, 2, referenceAgent(task.playbook));
  expect(review.decisions.map(({ kind }) => kind)).toContain('commit');
  expect(moved(review)).toEqual([]);
  expect(review.rollouts).toBe(1);
});

test("a rollout from each of the reference's own days agrees that nothing changed", async () => {
  // Restating an order changes nothing, but it is not what the reference does, so it is played out.
  const commitments = [{ type: 'set-guarantee', days: 0 }];
  const restating = through(referenceAgent(small.playbook), async (seat, tool, input) => {
    if (tool === 'advance') await seat.call('commit', { commitments });
    return seat.call(tool, input);
  });
  const review = await reviewed(small, 1, restating);
  expect(review.rollouts).toBeGreaterThan(9);
  expect(moved(review)).toEqual([]);
});

describe('waiting day by day', () => {
  let review: EpisodeReview;
  beforeAll(async () => {
    review = await reviewed(small, 1, daily);
  });

  test('loses value only on days when the reference would have acted', () => {
    expect(review.decisions).toHaveLength(60);
    expect(costliest(review)?.valueChangeCents).toBeLessThan(0);
    for (const { day, instead } of moved(review))
      expect(instead).toEqual([{ day, commitment: 'Switch processor: processor payharbor' }]);
    expect(review.rollouts).toBeLessThan(12);
  });

  test('is charged with what is left undone, which a harmless commit of that day is not', async () => {
    const [due] = moved(review);
    const wait: [string, unknown] = ['advance', { days: 1 }];
    const days = Array.from({ length: due?.day ?? 0 }, () => wait);
    const harmless = { commitments: [{ type: 'set-guarantee', days: 0 }] };
    const agent = scripted(...days, ['commit', harmless], wait);
    expect((await reviewed(small, 1, agent)).decisions.slice(-3, -1)).toMatchObject([
      { kind: 'commit', valueChangeCents: 0 },
      { kind: 'wait', valueChangeCents: due?.valueChangeCents },
    ]);
  });
});

test("a day's commits are one decision, and refusals are none", async () => {
  const agent = scripted(
    ['commit', { commitments: [VIDEO], rationale: 'Stream.' }],
    ['commit', { commitments: [{ type: 'start-project', project: 'moon' }], rationale: 'No.' }],
    ['advance', { days: 1, forecast: { day: 999, lowCents: 0, highCents: 0 } }],
    ['commit', { commitments: [HIRE], rationale: 'Staff it.' }],
    ['advance', { days: 2 }],
  );
  expect(await reviewed(small, 1, agent)).toMatchObject({
    rollouts: 2,
    decisions: [
      {
        kind: 'commit',
        revision: 1,
        lastRevision: 4,
        commitments: ['Start project: project video-classes', 'Hire: role engineer, count 1'],
        rationale: 'Stream.\nStaff it.',
      },
      { kind: 'wait', revision: 5, day: 0, untilDay: 2, rationale: null },
      { kind: 'stop', revision: 6, day: 2 },
    ],
  });
});

test.each<Ending>(['closed', 'budget', 'agent-fault'])(
  'an ending by %s loses all that was left',
  async (ending) => {
    const review = await reviewed(small, 2, scripted(['advance', { days: 3 }]), ending);
    const valueChangeCents = -review.referenceValueCents;
    expect(review.ending).toBe(ending);
    expect(moved(review)).toMatchObject([
      { kind: 'stop', day: 3, valueChangeCents, passesBefore: true, passesAfter: false },
    ]);
  },
);

test('an insolvency is charged to the wait after which the reference could not save it', async () => {
  const review = await reviewed(runway, 2, idleAgent);
  expect(review.ending).toBe('insolvent');
  const fatal = costliest(review);
  expect(fatal).toMatchObject({ kind: 'wait', valueAfterCents: 0, passesAfter: false });
  expect(review.decisions.at(-1)).toMatchObject({ kind: 'wait', valueChangeCents: 0 });
});

test.each([1, 2, 3])('the changes of random play %i add up', async (seed) => {
  expect(moved(await reviewed(small, seed, randomAgent(`${seed}`)))).not.toEqual([]);
});

test('with too many decisions the rollouts are bounded, and a blunder is still found', async () => {
  const fidgeting: Agent = async (seat) => {
    for (let day = 0; day < 30; day++) {
      const commitment = day === 17 ? engineers('lay-off', 4) : { type: 'set-guarantee', days: 0 };
      await seat.call('commit', { commitments: [commitment] });
      await seat.call('advance', { days: 1 });
    }
    await referenceAgent(small.playbook)(seat);
  };
  const episode = await played(small, 1, fidgeting);
  const bounded = await reviewEpisode(episode, small, { maxRollouts: 24 });
  const whole = await reviewEpisode(episode, small);
  expect([bounded.rollouts <= 24, whole.rollouts > 24]).toEqual([true, true]);
  expectToAddUp(bounded, whole.referenceValueCents, whole.valueCents);
  expect(costliest(bounded)).toMatchObject({ kind: 'commit', day: 17 });
  const [stretches, single] = [true, false].map((wanted) =>
    bounded.decisions.filter(({ kind }) => (kind === 'stretch') === wanted),
  );
  expect(stretches).not.toEqual([]);
  expect(whole.decisions).toEqual(expect.arrayContaining(single ?? []));
});

test('a secret seed is not in the review', async () => {
  const seed = 'c0ffee'.padEnd(64, '1');
  const review = await reviewed(small, seed, idleAgent);
  expect(review.seed).toBeNull();
  expect(JSON.stringify(review)).not.toContain('c0ffee');
});

test('what cannot be reviewed is refused by name', async () => {
  const episode = await played(small, 1, idleAgent);
  const { header, commits, seal } = episode;
  const other = 'a'.repeat(64);
  const refusals: [Partial<typeof episode>, string][] = [
    [{ header: { ...header, sourceHash: other } }, `source hash is ${other}`],
    [{ header: { ...header, taskHash: other } }, `larkdesk-churn with task hash ${other}`],
    [{ header: { ...header, spec: { ...header.spec, horizonDays: 59 } } }, 'another world'],
    [{ commits: commits.slice(0, 2) }, 'still open'],
    [{ commits: commits.map((commit) => ({ ...commit, day: commit.day + 1 })) }, 'Revision 1'],
    [{ seal: { ...seal, assessment: { ...seal.assessment, valueCents: 1 } } }, 'sealed value'],
    [await played(small, 1, scripted(), 'error'), 'fault of the engine'],
  ];
  for (const [changed, reason] of refusals) {
    const refusal = reviewEpisode({ ...episode, ...changed }, small);
    await expect(refusal).rejects.toThrow(reason);
    await expect(refusal).rejects.toHaveProperty('name', 'InputError');
  }
});
