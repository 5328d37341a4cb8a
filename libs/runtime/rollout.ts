// An episode without a journal: the same tools and the same value, with nothing canonicalised,
// hashed or stored. Baselines are measured with it.
import { valuationOf, valueCentsOf } from '#assessment';
import { MAX_ADVANCE_DAYS, type ToolResult } from '#protocol';
import type { Assessment, Baselines, DeclaredPlan, Seed, Spec, Step } from '#records';
import { verify, type Verification } from '#verification';
import { finalize } from './finalizer.js';
import type { Prepared } from './timeline.js';
import { Play, type PlayOptions } from './play.js';

/** A rollout is measured and thrown away, so it has no use for a recorded engine fault. */
function sound(prepared: Prepared): Prepared {
  if ('fault' in prepared) throw new Error('The engine broke down.', { cause: prepared.fault });
  return prepared;
}

export interface RolloutOptions extends PlayOptions {
  /** Rebuilds the books without running the verifiers. For searches, whose finds are played again. */
  unverified?: boolean;
}

export class Rollout {
  private readonly play: Play;
  private verification: Verification | undefined;

  constructor(
    private readonly spec: Spec,
    private readonly seed: Seed,
    private readonly options: RolloutOptions = {},
    original?: Rollout,
  ) {
    this.play = original?.play.fork() ?? new Play(spec, seed, options);
    if (!original) this.play.apply(sound(this.play.timeline.prepare({ type: 'open' })));
  }

  /** A rollout that goes on from here on its own. */
  fork(): Rollout {
    return new Rollout(this.spec, this.seed, this.options, this);
  }

  get steps(): readonly Step[] {
    return this.play.timeline.steps;
  }

  get day(): number {
    return this.play.day;
  }

  get isOver(): boolean {
    return this.play.isOver;
  }

  call(tool: string, input: unknown): ToolResult {
    const asked = this.play.read(tool, input);
    return 'ok' in asked ? asked : this.play.answer(sound(this.play.timeline.prepare(asked)));
  }

  /** Closes the rollout and gives its value, which is 0 unless the horizon was reached. */
  finish(): number {
    const { books, checks } = this.closed();
    const problems = checks.flatMap((check) => check.problems);
    if (problems.length > 0) throw new Error(`The books do not verify. ${problems.join(' ')}`);
    return this.play.timeline.closedFor === 'horizon'
      ? valueCentsOf(valuationOf(this.spec, books))
      : 0;
  }

  assess(baselines: Baselines): Assessment {
    const verification = this.closed();
    return finalize(this.spec, baselines, this.steps, verification).assessment;
  }

  /** Nothing follows a close, so the steps are verified once. */
  private closed(): Verification {
    if (!this.play.timeline.closedFor) this.play.apply(sound(this.play.prepareClose('closed')));
    return (this.verification ??= verify(this.spec, this.steps, this.options));
  }
}

function blindValue(spec: Spec, seed: Seed, steps: DeclaredPlan['steps']): number {
  const rollout = new Rollout(spec, seed, { tradesThrough: true, reads: [] });
  const advanceTo = (day: number) => {
    while (rollout.day < day) {
      rollout.call('advance', { days: Math.min(MAX_ADVANCE_DAYS, day - rollout.day) });
    }
  };
  for (const { day, commitments } of steps) {
    advanceTo(day);
    // One at a time, so that a plan goes on past a commitment that this instance refuses.
    for (const commitment of commitments) rollout.call('commit', { commitments: [commitment] });
  }
  advanceTo(spec.horizonDays);
  return rollout.finish();
}

/** The values of doing nothing and of each declared plan. Both trade on through insolvency. */
export function blindBaselines(spec: Spec, seed: Seed): Omit<Baselines, 'referenceCents'> {
  const plans = spec.assessment.plans.map(
    ({ id, steps }) => [id, blindValue(spec, seed, steps)] as const,
  );
  return { idleCents: blindValue(spec, seed, []), planCents: Object.fromEntries(plans) };
}

/** The hidden variant that a seed picks, if the task has any. */
export function variantOf(spec: Spec, seed: Seed): string | undefined {
  const facts = new Rollout(spec, seed, { reads: [] }).steps.flatMap((step) => step.facts);
  return facts.find((fact) => fact.type === 'scenario-cast')?.variant;
}
