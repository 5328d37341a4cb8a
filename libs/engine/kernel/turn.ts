// One command in progress, gathering its facts and notices.
import type { Figures, Notice } from '#protocol';
import type { Fact, Intervention, Seed, Spec, Transfer } from '#records';
import type { Calendar } from './calendar.js';
import type { TimeRequest } from './capacity.js';
import { copied } from './copy.js';
import type { Dispatch } from './dispatch.js';
import type { Draws } from './draws.js';
import { moving, post } from './ledger.js';
import { type CountMember, type Draft, type Occasion, type State, type Turn } from './mechanism.js';

/** What stays the same throughout an episode. */
export interface World {
  spec: Spec;
  seed: Seed;
  calendar: Calendar;
  draws: Draws;
  dispatch: Dispatch;
  mostFacts: number;
}

export class TooManyFacts extends Error {}

export class TurnInProgress implements Turn {
  private readonly mostFacts: number;
  readonly spec: Spec;
  readonly seed: Seed;
  readonly calendar: Calendar;
  readonly draws: Draws;
  readonly facts: Fact[] = [];
  readonly notices: Notice[] = [];
  cause = 'opening';
  private readonly dispatch: Dispatch;
  /** The state that this turn branched from, if it did. */
  private original: State | undefined;

  constructor(
    world: World,
    public state: State,
    readonly tradesThrough: boolean,
    private readonly publishes: boolean,
  ) {
    this.mostFacts = world.mostFacts;
    this.spec = world.spec;
    this.seed = world.seed;
    this.calendar = world.calendar;
    this.draws = world.draws;
    this.dispatch = world.dispatch;
  }

  /** From here on, the state that the turn was given keeps its value. */
  branch(): void {
    this.original = this.state;
    // Node 20 gives `{ ...state }` a new layout each time, which slows every read of any state.
    const { day, ledger, ...slices } = this.state;
    this.state = { day, ledger, ...slices };
  }

  emit(draft: Draft, ...transfers: Transfer[]): void {
    const fact = draft as Fact;
    fact.day = this.state.day;
    fact.cause = draft.cause ?? this.cause;
    const moved = moving(transfers);
    if (moved) fact.transfers = moved;
    this.record(fact);
  }

  record(fact: Fact): void {
    if (this.facts.push(fact) > this.mostFacts) throw new TooManyFacts();
    const publish = this.fold(fact);
    if (publish && this.publishes) {
      const published = publish(fact, this);
      if (Array.isArray(published)) this.notices.push(...published);
      else this.notices.push(published);
    }
  }

  /** Applies a fact to the state, and gives its publication, if it has one. */
  fold(fact: Fact) {
    const handlers = this.dispatch.facts.get(fact.type);
    if (!handlers) throw new Error(`No mechanism of these semantics owns "${fact.type}".`);
    const { transfers } = fact;
    if (transfers) {
      const ledger = this.changing('ledger');
      for (const moved of transfers) post(ledger, moved);
    }
    for (const { name, fold } of handlers.folds) fold(this.changing(name), fact, this);
    return handlers.publish;
  }

  /**
   * A slice is copied only when a branch first changes it, so a commit costs what it touches. The
   * original takes the copy, since a mechanism may be holding on to a part of the slice.
   */
  private changing<Name extends keyof State>(name: Name): State[Name] {
    const slice = this.state[name];
    if (this.original?.[name] === slice) this.original[name] = copied(slice);
    return slice;
  }

  runDay(): void {
    this.state.day += 1;
    for (const { cause, run } of this.dispatch.day) {
      this.cause = cause;
      run(this);
    }
  }

  /** Tells the player today's figures. */
  publishPosition(): Figures {
    const figures = this.figures();
    if (this.publishes) this.notices.push({ type: 'position', day: this.state.day, ...figures });
    return figures;
  }

  intervene(intervention: Intervention, occasion: Occasion): void {
    const carryOut = this.dispatch.intervene.get(intervention.type);
    if (!carryOut) throw new Error(`No mechanism carries out "${intervention.type}".`);
    carryOut(this, intervention, occasion);
  }

  timeRequests(): TimeRequest[] {
    const requests: TimeRequest[] = [];
    for (const ask of this.dispatch.requestTime)
      for (const request of ask(this)) requests.push(request);
    return requests;
  }

  accruals(): Transfer[] {
    const accruals: Transfer[] = [];
    for (const accrue of this.dispatch.accrue)
      for (const moved of accrue(this)) accruals.push(moved);
    return accruals;
  }

  countCohort(count: CountMember): void {
    for (const { mechanism } of this.dispatch.installed) mechanism.cohort?.(count, this);
  }

  figures(): Figures {
    const figures: Figures = {
      cashCents: 0,
      netCashCents: 0,
      mrrCents: 0,
      customers: 0,
      staff: 0,
      debtCents: 0,
      breaches: 0,
      retentionPpm: 0,
      deferredRevenueCents: 0,
      accruedPayrollCents: 0,
      accruedVendorsCents: 0,
      dailyPayrollCents: 0,
      dailyVendorsCents: 0,
    };
    for (const tally of this.dispatch.tally) tally(figures, this);
    for (const { credit, cents } of this.accruals()) {
      if (credit === 'accrued-payroll') figures.dailyPayrollCents += cents;
      if (credit === 'accrued-vendors') figures.dailyVendorsCents += cents;
    }
    return figures;
  }
}
