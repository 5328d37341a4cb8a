// What a gate finds, and the arithmetic that the gates share.
import { z } from 'zod';
import { id } from '#protocol';
import { caseOfSeed } from './inventory.js';
import { playerSchema, type Player, type PlayResult, type SeededTrial } from './measurements.js';

export const gateName = z.enum([
  'feasible',
  'not-tuned-to-seeds',
  'fair',
  'no-shortcut',
  'no-endgame',
  'needs-replanning',
  'bound-assertions',
  'sensitivity',
]);
export type GateName = z.infer<typeof gateName>;

/** One play that shows why a gate failed. */
const offenceSchema = playerSchema.extend({
  case: id,
  /** Null where it is secret. */
  seed: z.int().nullable(),
  point: z.int().optional(),
  /** Relative to the admission's folder. */
  journal: z.string(),
});
export type Offence = z.infer<typeof offenceSchema>;

export const gateSchema = z.strictObject({
  name: gateName,
  /** Held, or skipped because the task has nothing that it speaks of. */
  ok: z.boolean(),
  status: z.enum(['held', 'failed', 'undecided', 'skipped']),
  summary: z.string(),
  figures: z.record(z.string(), z.json()),
  offence: offenceSchema.nullable(),
});
export type Gate = z.infer<typeof gateSchema>;

export interface Finding extends Pick<Gate, 'status' | 'summary'> {
  figures?: Gate['figures'];
  offence?: Omit<Offence, 'journal'> | undefined;
}

export type SeededResult = PlayResult & Pick<SeededTrial, 'seed' | 'variant'>;

export function playsOf(trials: readonly SeededTrial[], player: Player): SeededResult[] {
  return trials.flatMap(({ seed, variant, results }) =>
    results
      .filter(({ agent, plan }) => agent === player.agent && plan === player.plan)
      .map((result) => ({ ...result, seed, variant })),
  );
}

export function tally(plays: readonly SeededResult[]) {
  return { passed: plays.filter(({ passed }) => passed).length, of: plays.length };
}
export type Tally = ReturnType<typeof tally>;

/** In whole numbers, so that a rate exactly on a threshold is never rounded across it. */
export function isAtLeast({ passed, of }: Tally, percent: number): boolean {
  return 100 * passed >= percent * of;
}

export function isAtMost({ passed, of }: Tally, percent: number): boolean {
  return 100 * passed <= percent * of;
}

export function said({ passed, of }: Tally): string {
  return `${passed} of ${of}`;
}

export function offenceOf(play: (Player & { seed: number }) | undefined): Finding['offence'] {
  if (!play) return undefined;
  const { agent, plan, seed } = play;
  return { agent, ...(plan !== undefined && { plan }), case: caseOfSeed(seed), seed };
}
