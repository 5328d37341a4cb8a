// What a verifier is given, and what it is told as the journal is read.
import type { Spec, Step } from '#records';
import type { Accepted } from './accepted.js';
import type { Calendar } from './calendar.js';
import type { Checker } from './checks.js';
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
export interface Verifier extends Checker {
  /** Told of each step's start, facts and end, before the verifier itself is. */
  accepted?: Accepted;
  /** Shown each fact after the verifier itself. */
  parts?: readonly Checker[];
  stepBegan?(step: Step): void;
  dayBegan?(day: number): void;
  dayEnded?(day: number): void;
  stepEnded?(step: Step): void;
  journalEnded?(): void;
}
