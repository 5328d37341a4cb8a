// For each gate, a task with the flaw that the gate is there to find.
import { join } from 'node:path';
import { canonicalHash } from '#integrity';
import { playbookRule } from '#protocol';
import { readJournal, readJournalFile, variantOf } from '#runtime';
import { scratchFolder } from '../../../test/testing/scratch-folder.js';
import { admit } from './admit.js';
import type { GateName } from './gate.js';
import { inventoryOf } from './inventory.js';
import { admitFew, FEW, pool, tinyTask, type TunedTask } from './testing/tiny-task.js';

interface Flaw {
  gate: GateName;
  flaw: string;
  change: (task: TunedTask) => void;
  /** Gates that the same flaw has to fail as well. */
  also?: GateName[];
  /** The play that shows it, and whether that play passes. */
  shown: { agent: string; passed: boolean; seed: number };
}

const contractors = (id: string, count: number) =>
  playbookRule.parse({
    id,
    when: { fromDay: 49 },
    commit: [{ type: 'set-contractors', role: 'engineer', count }],
  });

function knowsOnlyCards(task: TunedTask): void {
  task.playbook.rules.length = 1;
}

const FLAWS: Flaw[] = [
  {
    gate: 'feasible',
    flaw: 'a goal that nobody can reach',
    change: ({ spec }) => spec.assessment.goals.forEach((goal) => (goal.value = 1_000_000)),
    also: ['not-tuned-to-seeds', 'fair'],
    shown: { agent: 'reference', seed: 1, passed: false },
  },
  {
    gate: 'not-tuned-to-seeds',
    flaw: 'a reference that knows only the registered seed',
    change: knowsOnlyCards,
    shown: { agent: 'reference', seed: 1001, passed: false },
  },
  {
    gate: 'fair',
    flaw: 'a playbook that works only once it is tuned',
    change: ({ writtenPlaybook }) => void (writtenPlaybook.rules = []),
    shown: { agent: 'untuned', seed: 1, passed: false },
  },
  {
    gate: 'no-shortcut',
    flaw: 'goals that doing nothing meets',
    change: ({ spec }) => Object.assign(spec.assessment, { goals: [], valueSharePpm: 1 }),
    also: ['fair', 'needs-replanning'],
    shown: { agent: 'idle', seed: 1, passed: true },
  },
  {
    gate: 'no-endgame',
    flaw: 'value that a late move can take',
    change({ playbook, tuning }) {
      playbook.rules.push(contractors('engage', 4));
      tuning.harvest = { 'cheaper-rival': [contractors('let-go', 0)] };
    },
    shown: { agent: 'harvest', seed: 1001, passed: true },
  },
  {
    gate: 'needs-replanning',
    flaw: 'variants that all have one cure',
    change({ spec }) {
      const variants = spec.scenario?.variants ?? [];
      for (const variant of variants) variant.events = variants[0]?.events ?? [];
    },
    also: ['fair'],
    shown: { agent: 'fixed', seed: 1001, passed: true },
  },
  {
    gate: 'bound-assertions',
    flaw: 'a claim that its plays do not bear out',
    change: ({ assertions }) => assertions.forEach((one) => (one.bounds = { min: 50 })),
    shown: { agent: 'reference', seed: 1, passed: true },
  },
  {
    gate: 'sensitivity',
    flaw: 'a cure that is ruinous over the range of a hypothesis',
    change({ parameters, spec }) {
      spec.assessment.goals = [];
      const fee = parameters.find(({ path }) => path === 'billing.collectors.payharbor.feePpm');
      Object.assign(fee ?? {}, { range: [850_000, 900_000] });
    },
    shown: { agent: 'idle', seed: 1, passed: true },
  },
];

test.each(FLAWS)('$gate rejects $flaw', async ({ gate, change, also = [], shown }) => {
  const { dir, judged } = await admitFew(tinyTask(change), {}, { freshSeeds: 1 });
  const failed = judged.gates.filter(({ status }) => status === 'failed');
  expect(failed.map(({ name }) => name).sort()).toEqual([gate, ...also].sort());
  expect(judged.verdict).toBe('rejected');

  const { offence } = failed.find(({ name }) => name === gate) ?? {};
  expect(offence).toMatchObject({ agent: shown.agent, seed: shown.seed });
  const journal = readJournal(await readJournalFile(join(dir, offence?.journal ?? '')));
  expect(journal.problems).toEqual([]);
  expect([journal.header?.seed, journal.seal?.assessment.passed]).toEqual([
    shown.seed,
    shown.passed,
  ]);
  // An instance that the reference does not solve never reaches the witness hook.
  expect(judged.certificates).toBe(gate === 'feasible' ? 0 : 1);
});

test('a secret seed that the reference fails stays listed and counted, under its opaque id', async () => {
  const task = tinyTask(knowsOnlyCards);
  const seeds = Array.from({ length: 40 }, (_, index) => canonicalHash(index));
  const seedOf = (variant: string) =>
    seeds.find((one) => variantOf(task.spec, one) === variant) ?? '';
  const secretSeeds = {
    'p-solved': seedOf('failing-cards'),
    'p-unsolved': seedOf('cheaper-rival'),
  };
  const secretCases = Object.entries(secretSeeds).map(([id, seed]) => ({
    id,
    seedHash: canonicalHash(seed),
  }));
  const open = inventoryOf({ tasks: [task], ...FEW, freshSeeds: 1 });
  const tasks = open.tasks.map((listed) => ({ ...listed, secretCases }));
  const options = { pool, dir: scratchFolder(), secretSeeds };
  const { receipt } = await admit({ ...open, instances: 'protected', tasks }, [task], options);

  expect(receipt.certificateInventory?.map((one) => one.case)).toEqual(['seed-1', 'p-solved']);
  expect(receipt.tasks[0]?.gates[0]).toMatchObject({
    status: 'failed',
    figures: { secret: { passed: 1, of: 2 } },
    offence: { case: 'p-unsolved', seed: null },
  });
  for (const seed of Object.values(secretSeeds))
    expect(JSON.stringify(receipt)).not.toContain(seed);
});
