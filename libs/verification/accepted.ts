// The commitments that a step accepted, each read only once the facts of those before it are in
// the registers.
import type { Commitment } from '#protocol';
import type { Fact, Step } from '#records';

const CAUSE = /^commitment:(\d+)$/;
const NONE: readonly Commitment[] = [];

export class Accepted {
  private commitments = NONE;
  private begun = 0;

  constructor(private readonly begin: (commitment: Commitment) => void) {}

  stepBegan({ command, outcome }: Step): void {
    this.commitments = command.type === 'commit' && outcome.ok ? command.commitments : NONE;
    this.begun = 0;
  }

  /** Begins every commitment up to the one that caused this fact. */
  reach(fact: Fact): void {
    if (this.begun === this.commitments.length) return;
    const index = CAUSE.exec(fact.cause)?.[1];
    if (index !== undefined) this.beginUpTo(Number(index) + 1);
  }

  stepEnded(): void {
    this.beginUpTo(this.commitments.length);
  }

  private beginUpTo(count: number): void {
    for (const commitment of this.commitments.slice(this.begun, count)) {
      this.begin(commitment);
      this.begun++;
    }
  }
}
