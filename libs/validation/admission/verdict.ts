// From measurements to a verdict. Nothing here plays, so a reader can judge a receipt again.
import { z } from 'zod';
import { count, id } from '#protocol';
import { gateName, gateSchema, type Finding, type Gate, type GateName } from './gate.js';
import { GATES } from './gates.js';
import { LEAST_SAMPLE, type Inventory, type InventoryTask } from './inventory.js';
import { isCertified, type Measurements, type SeededTrial } from './measurements.js';

export const judgementSchema = z.strictObject({
  id,
  verdict: z.enum(['admitted', 'rejected', 'inconclusive']),
  /** What the plays alone show, whatever became of their witnesses. */
  behaviour: z.enum(['passed', 'failed', 'undecided']),
  /** What stands in the way of a conclusion. */
  doubts: z.array(z.string()),
  gates: z.array(gateSchema),
  certificates: count,
});
export type Judgement = z.infer<typeof judgementSchema>;

const UNMEASURED: Finding = {
  status: 'undecided',
  summary: 'Some of its plays could not be made.',
};

function gatesOf(inventory: Inventory, task: InventoryTask, measured: Measurements): Gate[] {
  const sizes = {
    registered: task.seeds.length,
    fresh: task.freshSeeds.length,
    points: inventory.ensemblePoints,
    cases: task.seeds.length + task.secretCases.length,
  };
  return gateName.options.map((name: GateName) => {
    const { judge, needs } = GATES[name];
    const finding = measured[needs].length === sizes[needs] ? judge(measured, task) : UNMEASURED;
    const { status, summary, figures = {} } = finding;
    const shown = status === 'failed' ? finding.offence : undefined;
    const offence = shown
      ? { ...shown, journal: `journals/${task.id}/${name}-${shown.agent}-${shown.case}.jsonl` }
      : null;
    return {
      name,
      ok: status === 'held' || status === 'skipped',
      status,
      summary,
      figures,
      offence,
    };
  });
}

export function searchDoubts({ rolloutFloor }: Inventory, task: InventoryTask): string[] {
  const { rollouts, variants } = task;
  const wayOut = `Run \`worldseq tune ${task.id}\`.`;
  if (!rollouts) return [`The task has no tuning for the way that it is now written. ${wayOut}`];
  const thin = Object.entries(rollouts)
    .filter(([search, made]) => made < rolloutFloor && (search !== 'fixed' || variants.length > 1))
    .map(([search, made]) => `${search} had ${made}`);
  if (thin.length === 0) return [];
  return [`Each search needs ${rolloutFloor} rollouts, and ${thin.join(', ')}. ${wayOut}`];
}

function sampleDoubts(inventory: Inventory, task: InventoryTask, measured: Measurements): string[] {
  const sizes = {
    'registered seeds': task.seeds.length,
    'fresh seeds': task.freshSeeds.length,
    'ensemble points': inventory.ensemblePoints,
  };
  const uncovered = (trials: SeededTrial[], kind: string) =>
    task.variants
      .filter((id) => !trials.some(({ variant }) => variant === id))
      .map((id) => `No ${kind} seed has the variant ${id}. Consecutive seeds take each in turn.`);
  return [
    ...Object.entries(sizes)
      .filter(([, size]) => size < LEAST_SAMPLE)
      .map(([kind, size]) => `Admission needs ${LEAST_SAMPLE} ${kind}, and had ${size}.`),
    ...(measured.faults.length > 0 ? [] : uncovered(measured.registered, 'registered')),
    ...(measured.faults.length > 0 ? [] : uncovered(measured.fresh, 'fresh')),
  ];
}

export function judge(
  inventory: Inventory,
  task: InventoryTask,
  measured: Measurements,
): Judgement {
  const unsearched = searchDoubts(inventory, task);
  const unsettled = [...sampleDoubts(inventory, task, measured), ...measured.faults];
  const cases = measured.cases.map((played) => ({ ...played, problem: null }));
  const played = gatesOf(inventory, task, { ...measured, cases });
  const unwitnessed = measured.cases.flatMap((one) =>
    one.problem === null ? [] : `${one.case} has no certificate. ${one.problem}`,
  );

  let behaviour: Judgement['behaviour'] = 'undecided';
  // A search changes the reference and so every target: until then a failure settles nothing.
  if (unsearched.length === 0) {
    if (played.some(({ status }) => status === 'failed')) behaviour = 'failed';
    else if (unsettled.length === 0 && played.every(({ ok }) => ok)) behaviour = 'passed';
  }
  const isAdmitted = behaviour === 'passed' && unwitnessed.length === 0;
  const otherwise = behaviour === 'failed' ? 'rejected' : 'inconclusive';
  return {
    id: task.id,
    verdict: isAdmitted ? 'admitted' : otherwise,
    behaviour,
    doubts: [...unsearched, ...unsettled, ...unwitnessed],
    gates: gatesOf(inventory, task, measured),
    certificates: measured.cases.filter(isCertified).length,
  };
}
