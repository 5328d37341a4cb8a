// What a mechanism is. Its indexes are exhaustive, so a fact without a fold or without a decision
// on its visibility does not compile, and nor does a commitment without a rule or stated terms.
import type { Briefing, CommitmentOf, Figures, Lever, Notice } from '#protocol';
import type {
  Fact,
  FactOf,
  Intervention,
  InterventionOf,
  MechanismName,
  Seed,
  Spec,
  Transfer,
} from '#records';
import type { Calendar } from './calendar.js';
import type { TimeRequest } from './capacity.js';
import type { Draws } from './draws.js';
import type { Ledger } from './ledger.js';

/** Each mechanism adds its own slice of plain data to this interface. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Slices {}

/** The shipped declarations are read without the mechanisms' own, so there a name may be no key. */
type Slice<Name extends MechanismName> = Slices[Name & keyof Slices];

export interface State extends Slices {
  day: number;
  ledger: Ledger;
}

export const PHASES = ['events', 'people', 'work', 'customers', 'receipts', 'books'] as const;
export type Phase = (typeof PHASES)[number];

/** Enough to read the world, and not to draw or to change it. */
export interface Reading {
  readonly spec: Spec;
  readonly calendar: Calendar;
  readonly state: Readonly<State>;
}

type Drafted<Each> = Each extends Fact
  ? Omit<Each, 'day' | 'cause' | 'transfers'> & { cause?: string }
  : never;
export type Draft = Drafted<Fact>;

/** One command in progress. */
export interface Turn extends Reading {
  readonly seed: Seed;
  readonly draws: Draws;
  /** In the run-off and in blind baselines, an unpaid bill does not end the company. */
  readonly tradesThrough: boolean;
  /** The phase or commitment that is being carried out. */
  readonly cause: string;
  /** Completes a draft with today's date, its cause and its transfers, and records it. */
  emit(draft: Draft, ...transfers: Transfer[]): void;
  /**
   * Keeps a fact, folds it into the state and publishes it. The only way that state changes. The
   * commonest facts come here whole, with their fields in the journal's alphabetical order, which
   * is quicker to make, keep and write.
   */
  record(fact: Fact): void;
  /** Has the mechanism that owns an intervention carry it out. */
  intervene(intervention: Intervention, occasion: Occasion): void;
  timeRequests(): TimeRequest[];
  accruals(): Transfer[];
  figures(): Figures;
  countCohort(count: CountMember): void;
}

/** Counts what is left of something that was paying on day 0. Several may share an origin. */
export type CountMember = (origin: string, customers: number, mrrCents: number) => void;

/** Where an intervention comes from, with the seed's choices for it. */
export interface Occasion {
  /** The event's id and the intervention's place in it. */
  subject: string;
  cause: string;
  drawn(field: string, range: number | { min: number; max: number }): number;
  /** Puts the cast's names in place of each `{part}`. */
  named(text: string): string;
}

type ByType<Union extends { type: string }> = { [Each in Union as Each['type']]: Each };

export type Folds<Name extends MechanismName, Facts extends Fact> = {
  [Type in keyof ByType<Facts>]: (
    slice: Slice<Name>,
    fact: ByType<Facts>[Type],
    reading: Reading,
  ) => void;
};

/** A fact that the player is never told of. */
export const SECRET = 'secret';

/** The fold of a fact that changes nothing in its mechanism's slice. */
export function unchanged(): void {}

export type Publications<Name extends MechanismName> = {
  [Type in keyof ByType<FactOf<Name>>]:
    typeof SECRET | ((fact: ByType<FactOf<Name>>[Type], reading: Reading) => Notice | Notice[]);
};

export type Decisions<Name extends MechanismName> = {
  [Type in keyof ByType<CommitmentOf<Name>>]: (
    turn: Turn,
    commitment: ByType<CommitmentOf<Name>>[Type],
  ) => void;
};

/** A lever is null where the company has nothing for it to act on. */
export type Levers<Name extends MechanismName> = {
  [Type in keyof ByType<CommitmentOf<Name>>]:
    (Omit<Lever, 'type' | 'example'> & { example: ByType<CommitmentOf<Name>>[Type] }) | null;
};

export interface Mechanism<Name extends MechanismName> {
  initial(spec: Spec): Slice<Name>;
  /** The facts of day 0. */
  open?(turn: Turn): void;
  decide: Decisions<Name>;
  intervene: {
    [Type in keyof ByType<InterventionOf<Name>>]: (
      turn: Turn,
      intervention: ByType<InterventionOf<Name>>[Type],
      occasion: Occasion,
    ) => void;
  };
  advance: Partial<Record<Phase, (turn: Turn) => void>>;
  /** Folds its own facts into its slice; never draws or refuses. */
  evolve: Folds<Name, FactOf<Name>>;
  /** Folds other mechanisms' facts into its slice, after their owners have. */
  follow?: Partial<Folds<Name, Fact>>;
  /** Runs after the folds. Builds notices field by field, so nothing is public by accident. */
  publish: Publications<Name>;
  requestTime?: (reading: Reading) => TimeRequest[];
  accrue?: (reading: Reading) => Transfer[];
  cohort?(count: CountMember, reading: Reading): void;
  /** Adds its part to the company's figures. */
  tally?: (figures: Figures, reading: Reading) => void;
  /** What the briefing says: all that a real CEO would know, from the spec and never the seed. */
  brief(spec: Spec): { company: Briefing['company']; levers: Levers<Name> };
}
