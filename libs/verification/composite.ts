// A verifier made of parts, which share one list of expected facts and hear of each accepted
// commitment in its turn. A company that gives it no parts costs nothing.
import type { Commitment } from '#protocol';
import type { Step } from '#records';
import { Accepted } from './accepted.js';
import type { Checker } from './checks.js';
import { Expected } from './expected.js';
import type { Context, Verifier } from './verifier.js';

export interface PartContext extends Context {
  /** Settled after each commitment, each day and each step. */
  expected: Expected;
}

/** The spread comes last: in Node 20 a leading one gives each episode's context a new layout. */
export function expecting(context: Context): PartContext {
  return { expected: new Expected(context.problems), ...context };
}

export interface Part extends Checker, Pick<Verifier, 'dayBegan' | 'dayEnded'> {
  openingBegan?(): void;
  /** The registers hold the facts of the commitments before it, and none of its own. */
  committed?(commitment: Commitment): void;
  stepEnded?(): void;
}

export class Composite implements Verifier {
  private readonly context: PartContext;
  readonly parts: Part[];
  readonly accepted = new Accepted((commitment) => {
    this.context.expected.settle(this.context.registers.day);
    for (const part of this.parts) part.committed?.(commitment);
  });

  constructor(context: Context, partsOf: (context: PartContext) => (Part | undefined)[]) {
    this.context = expecting(context);
    this.parts = partsOf(this.context).filter((part) => part !== undefined);
  }

  stepBegan(step: Step): void {
    if (step.command.type === 'open') for (const part of this.parts) part.openingBegan?.();
  }

  dayBegan(day: number): void {
    for (const part of this.parts) part.dayBegan?.(day);
  }

  dayEnded(day: number): void {
    for (const part of this.parts) part.dayEnded?.(day);
    this.context.expected.settle(day);
  }

  stepEnded(): void {
    for (const part of this.parts) part.stepEnded?.();
    this.context.expected.settle(this.context.registers.day);
  }
}
