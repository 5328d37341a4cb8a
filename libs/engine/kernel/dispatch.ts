// A list of mechanisms as tables keyed by type. Each mechanism's own indexes were checked
// exhaustively where it is defined; this is the one place where their types are erased.
import type { Commitment, Notice } from '#protocol';
import type { Fact, Intervention, MechanismName } from '#records';
import {
  PHASES,
  SECRET,
  type Mechanism,
  type Occasion,
  type Reading,
  type Turn,
} from './mechanism.js';

export type Installed = {
  [Name in MechanismName]: { name: Name; mechanism: Mechanism<Name> };
}[MechanismName];

type Fold = (slice: unknown, fact: Fact, reading: Reading) => void;
type Publish = (fact: Fact, reading: Reading) => Notice | Notice[];
type Decide = (turn: Turn, commitment: Commitment) => void;
type Intervene = (turn: Turn, intervention: Intervention, occasion: Occasion) => void;

type Hook<Name extends keyof Mechanism<'books'>> = NonNullable<Mechanism<'books'>[Name]>;

export interface Dispatch {
  installed: readonly Installed[];
  facts: Map<string, { folds: { name: MechanismName; fold: Fold }[]; publish: Publish | null }>;
  decide: Map<string, Decide>;
  intervene: Map<string, Intervene>;
  /** What runs each day, in order, and the hooks of the mechanisms that have them. */
  day: { cause: string; run: (turn: Turn) => void }[];
  requestTime: Hook<'requestTime'>[];
  accrue: Hook<'accrue'>[];
  tally: Hook<'tally'>[];
}

function entries<Handler>(index: object = {}): [string, Handler][] {
  return Object.entries(index) as [string, Handler][];
}

export function dispatchOf(installed: readonly Installed[]): Dispatch {
  const facts: Dispatch['facts'] = new Map();
  for (const { name, mechanism } of installed) {
    const publications = new Map(entries<Publish | typeof SECRET>(mechanism.publish));
    for (const [type, fold] of entries<Fold>(mechanism.evolve)) {
      const publish = publications.get(type) ?? SECRET;
      facts.set(type, { folds: [{ name, fold }], publish: publish === SECRET ? null : publish });
    }
  }
  for (const { name, mechanism } of installed) {
    for (const [type, fold] of entries<Fold>(mechanism.follow)) {
      facts.get(type)?.folds.push({ name, fold });
    }
  }
  const mechanisms = installed.map(({ mechanism }) => mechanism);
  return {
    installed,
    facts,
    day: PHASES.flatMap((phase) =>
      mechanisms.flatMap(({ advance }) =>
        advance[phase] ? [{ cause: `phase:${phase}`, run: advance[phase] }] : [],
      ),
    ),
    requestTime: mechanisms.flatMap(({ requestTime }) => requestTime ?? []),
    accrue: mechanisms.flatMap(({ accrue }) => accrue ?? []),
    tally: mechanisms.flatMap(({ tally }) => tally ?? []),
    decide: new Map(installed.flatMap(({ mechanism }) => entries<Decide>(mechanism.decide))),
    intervene: new Map(
      installed.flatMap(({ mechanism }) => entries<Intervene>(mechanism.intervene)),
    ),
  };
}
