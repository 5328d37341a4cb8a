// Given a company, when its CEO commits or days pass, then these facts follow.
// A story has a `then`, so never await one or return one from a test.
import type { Commitment, Notice } from '#protocol';
import type { Command, Fact, FactNamed, Seed, Spec, Step, Transfer } from '#records';
import { Engine } from '../engine.js';
import { squareRoot } from '../kernel/arithmetic.js';
import { Calendar } from '../kernel/calendar.js';
import type { Reading, State } from '../kernel/mechanism.js';
import { specWith, type Terms } from './terms.js';

type Move = Commitment | { untilDay: number } | Extract<Command, { type: 'close' }>;

/** A fact's type, and whichever of its fields matter. */
export type Expected = {
  [Each in Fact as Each['type']]: Pick<Each, 'type'> & Partial<Each>;
}[Fact['type']];

/** Lets days pass through urgent notices, until that day has ended or the episode has. */
export function until(day: number): Move {
  return { untilDay: day };
}

export const runOff: Move = { type: 'close', reason: 'horizon' };

/** "A ← B", as docs/mechanisms.md writes it. */
export function moved(debit: Transfer['debit'], credit: Transfer['credit'], cents: number) {
  return { debit, credit, cents };
}

export class Story {
  readonly engine: Engine;
  readonly steps: Step[] = [];
  state: State;
  /** The first step of the latest `when`; before any, the opening. */
  private latest = 0;

  constructor(
    readonly spec: Spec,
    seed: Seed,
  ) {
    this.engine = new Engine(spec, seed);
    this.state = this.engine.initial();
    this.run({ type: 'open' });
  }

  get reading(): Reading {
    return { spec: this.spec, calendar: new Calendar(this.spec.startDate), state: this.state };
  }

  /** Makes the moves in order. A refusal fails the test. */
  when(...moves: Move[]): this {
    this.latest = this.steps.length;
    for (const move of moves) {
      if ('untilDay' in move) this.passUntil(move.untilDay);
      else this.run(move.type === 'close' ? move : { type: 'commit', commitments: [move] });
    }
    return this;
  }

  /**
   * The latest `when` gave these facts in this order, among others. Each is the next of its type
   * that has its `subject` and its `day`, where those are given.
   */
  then(...expected: Expected[]): this {
    const facts = this.latestFacts();
    for (const each of expected) {
      const place = facts.findIndex(
        ({ type, subject, day }) =>
          type === each.type && subject === (each.subject ?? subject) && day === (each.day ?? day),
      );
      expect(facts[place] ?? 'no such fact').toEqual(expect.objectContaining(each));
      facts.splice(0, place + 1);
    }
    return this;
  }

  /** The latest `when` gave no fact like this. */
  thenNo(unwanted: Expected): this {
    const ofType = this.latestFacts().filter(({ type }) => type === unwanted.type);
    expect(ofType).not.toContainEqual(expect.objectContaining(unwanted));
    return this;
  }

  /** The commitment is refused for this field, in these words, and nothing changes. */
  thenRefuses(commitment: Commitment, field: string, words: string): this {
    const before = JSON.stringify(this.state);
    const command: Command = { type: 'commit', commitments: [commitment] };
    const { state, step } = this.engine.execute(this.state, command);
    const path = `commitments.0.${field}`;
    const message = `${path} (${commitment.type}): ${words} Nothing was applied.`;
    const range = /^Give a figure from (\d+) to (\d+)\.$/.exec(words);
    const allowed = range ? { min: Number(range[1]), max: Number(range[2]) } : undefined;
    const error = { code: 'refused', field: path, message, allowed };
    expect(step.outcome).toEqual({ ok: false, error });
    expect([step.facts, step.notices, JSON.stringify(state)]).toEqual([[], [], before]);
    return this;
  }

  /** Every fact of a type since the opening. */
  facts<Type extends Fact['type']>(type: Type, subject?: string): FactNamed<Type>[] {
    return this.steps
      .flatMap(({ facts }) => facts)
      .filter((fact): fact is FactNamed<Type> => fact.type === type)
      .filter((fact: Fact) => subject === undefined || fact.subject === subject);
  }

  /** Every notice of a type since the opening. */
  notices<Type extends Notice['type']>(type: Type): Extract<Notice, { type: Type }>[] {
    return this.steps
      .flatMap(({ notices }) => notices)
      .filter((notice): notice is Extract<Notice, { type: Type }> => notice.type === type);
  }

  /** What a day's accrual charged to an account. */
  accrued(account: Transfer['debit'], day: number): number {
    const accrual = this.facts('day-accrued').find((fact) => fact.day === day);
    if (!accrual) throw new Error(`Day ${day} has not passed.`);
    return accrual.transfers?.find(({ debit }) => debit === account)?.cents ?? 0;
  }

  private latestFacts(): Fact[] {
    return this.steps.slice(this.latest).flatMap(({ facts }) => facts);
  }

  private passUntil(day: number): void {
    const lastDay = Math.min(day, this.spec.horizonDays);
    while (this.state.day < lastDay && !this.state.books.failed) {
      this.run({ type: 'advance', days: day - this.state.day });
    }
  }

  private run(command: Command): void {
    const { state, step } = this.engine.execute(this.state, command);
    if (!step.outcome.ok) throw new Error(step.outcome.error.message);
    this.state = state;
    this.steps.push(step);
  }
}

/** The sample company on these terms, just opened. Day 0 is Thursday, 31 December 2026. */
export function given(...terms: Terms[]): Story {
  return givenSeed(1, ...terms);
}

export function givenSeed(seed: Seed, ...terms: Terms[]): Story {
  return new Story(specWith(...terms), seed);
}

/** A drawn count lies within 3.5 deviations of its mean, plus one. Its variance is at most its mean. */
export function expectDrawnAround(count: number | undefined, mean: number): void {
  const slack = 3.5 * squareRoot(mean) + 1;
  expect(count).toBeGreaterThanOrEqual(mean - slack);
  expect(count).toBeLessThanOrEqual(mean + slack);
}
