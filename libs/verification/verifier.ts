// What a verifier is given, and what it is told as the journal is read.
import type { Fact, Spec, Step } from '#records';
import type { Calendar } from './calendar.js';
import type { Problems } from './problems.js';
import type { Registers } from './registers/index.js';

export interface Context {
  spec: Spec;
  calendar: Calendar;
  /** Shared by all verifiers, which only read them. */
  registers: Registers;
  /** This verifier's own. */
  problems: Problems;
  /** The episode is a baseline, in which the company never fails. */
  tradesThrough: boolean;
}

/** Days from 1 begin and end inside a step; the opening and commitments fall between days. */
export interface Verifier {
  stepBegan?(step: Step): void;
  dayBegan?(day: number): void;
  /** The registers do not hold this fact yet. */
  check(fact: Fact): void;
  dayEnded?(day: number): void;
  stepEnded?(step: Step): void;
  journalEnded?(): void;
}
