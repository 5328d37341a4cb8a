// One pass over an episode: every verifier checks each fact, and then the registers take it in.
import type { Check, Fact, Spec, Step } from '#records';
import type { Books } from './books.js';
import { BatchExposureVerifier } from './batch-exposure/index.js';
import { Calendar } from './calendar.js';
import { Routes } from './checks.js';
import { CohortRetentionVerifier } from './cohort-retention/index.js';
import { CustomerReadinessVerifier } from './customer-readiness.js';
import { FinancialVerifier } from './financial/index.js';
import { IrreversibleLossVerifier } from './irreversible-loss/index.js';
import { Problems } from './problems.js';
import { ProductVerifier } from './product/index.js';
import { Registers } from './registers/index.js';
import { RenewalVerifier } from './renewal/index.js';
import { RevenueVerifier } from './revenue/index.js';
import { StaffAllocationVerifier } from './staff-allocation/index.js';
import type { Context, Verifier } from './verifier.js';

const verifiers: Record<string, new (context: Context) => Verifier> = {
  financial: FinancialVerifier,
  product: ProductVerifier,
  revenue: RevenueVerifier,
  'staff-allocation': StaffAllocationVerifier,
  'customer-readiness': CustomerReadinessVerifier,
  renewal: RenewalVerifier,
  'irreversible-loss': IrreversibleLossVerifier,
  'batch-exposure': BatchExposureVerifier,
  'cohort-retention': CohortRetentionVerifier,
};

export interface Verification {
  books: Books;
  checks: Check[];
}

export interface VerifyOptions {
  /** The episode is a baseline, in which the company never fails. */
  tradesThrough?: boolean;
  /** Only rebuilds the books, and gives no checks. */
  unverified?: boolean;
}

class Pass {
  private readonly registers;
  private readonly all;
  /** Those with room for another problem. */
  private active;
  private routes;
  private inDay = false;
  private anotherIsFull = false;

  constructor(
    private readonly spec: Spec,
    { tradesThrough = false, unverified = false }: VerifyOptions,
  ) {
    const calendar = new Calendar(spec.startDate);
    const registers = new Registers(spec, calendar);
    this.registers = registers;
    this.all = Object.entries(unverified ? {} : verifiers).map(([name, Kind]) => {
      const problems = new Problems(() => (this.anotherIsFull = true));
      const verifier = new Kind({ spec, calendar, registers, problems, tradesThrough });
      return { name, problems, verifier };
    });
    this.active = this.all;
    this.routes = this.routesToActive();
  }

  read(step: Step): void {
    const lastDay = this.lastDayOf(step);
    const isCommit = step.command.type === 'commit';
    for (const { verifier } of this.active) {
      verifier.accepted?.stepBegan(step);
      verifier.stepBegan?.(step);
    }
    for (const fact of step.facts) {
      this.reach(Math.min(fact.day, lastDay));
      if (isCommit) for (const { verifier } of this.active) verifier.accepted?.reach(fact);
      this.take(fact);
    }
    this.reach(lastDay);
    this.endDay();
    if (step.command.type === 'open') this.registers.endDay();
    for (const { verifier } of this.active) {
      verifier.accepted?.stepEnded();
      verifier.stepEnded?.(step);
    }
  }

  finish(): Verification {
    for (const { verifier } of this.active) verifier.journalEnded?.();
    return {
      books: this.registers.books(),
      checks: this.all.map(({ name, problems: { list } }) => ({
        name,
        ok: list.length === 0,
        problems: list,
      })),
    };
  }

  /** The spec bounds the days that are walked, whatever the step claims. */
  private lastDayOf({ command, outcome, day }: Step): number {
    const { horizonDays, assessment } = this.spec;
    if (command.type === 'advance' && outcome.ok) return Math.min(day, horizonDays);
    if (command.type === 'close' && command.reason === 'horizon') {
      return horizonDays + assessment.runOffDays;
    }
    return this.registers.day;
  }

  private take(fact: Fact): void {
    this.routes.show(fact);
    if (this.anotherIsFull) {
      this.anotherIsFull = false;
      this.active = this.active.filter(({ problems }) => !problems.full);
      this.routes = this.routesToActive();
    }
    this.registers.take(fact);
  }

  private routesToActive(): Routes {
    return new Routes(this.active.flatMap(({ verifier }) => [verifier, ...(verifier.parts ?? [])]));
  }

  private reach(day: number): void {
    while (this.registers.day < day) {
      this.endDay();
      this.registers.beginDay();
      this.inDay = true;
      for (const { verifier } of this.active) verifier.dayBegan?.(this.registers.day);
    }
  }

  private endDay(): void {
    if (!this.inDay) return;
    this.inDay = false;
    for (const { verifier } of this.active) verifier.dayEnded?.(this.registers.day);
    this.registers.endDay();
  }
}

/**
 * Rebuilds the books from an episode's steps, and checks that its facts obey the rules. The books
 * can be relied on only if every check is ok.
 */
export function verify(
  spec: Spec,
  steps: Iterable<Step>,
  options: VerifyOptions = {},
): Verification {
  const pass = new Pass(spec, options);
  for (const step of steps) pass.read(step);
  return pass.finish();
}
