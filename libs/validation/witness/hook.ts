// The trusted hook. It alone is given a witness: the whole journal of a play that passed.
import type { KeyObject } from 'node:crypto';
import type { Envelope } from '#integrity';
import type { Inventory } from '../admission/inventory.js';

export interface WitnessCase {
  inventory: Inventory;
  task: string;
  case: string;
}

/** A rejection makes the task `inconclusive`. Its message is printed, so it quotes no witness. */
export interface WitnessHook {
  /** The public half of the key that signs its certificates. */
  readonly certifier: KeyObject;
  /** The certificate that it issued earlier, if any. Rejects if that witness is now damaged. */
  recall(witnessed: WitnessCase): Promise<Envelope | undefined>;
  /** Stores the journal, whose last line is its seal, checks what it stored, and certifies it. */
  retain(witnessed: WitnessCase, lines: readonly string[]): Promise<Envelope>;
}
