// Which rings have each release, the defects in them, and the harm that has reached each ring.
import { RINGS, type FactNamed, type FactOf, type Spec } from '#records';
import { sum } from '../../kernel/arithmetic.js';
import { byId, removeById } from '../../kernel/lookup.js';
import { unchanged, type Folds, type Reading, type Slices } from '../../kernel/mechanism.js';

/** No term is longer, so older exposure can matter to nobody. */
const REMEMBERED_DAYS = 366;

type Defect = Omit<FactNamed<'defect-planted'>, 'type' | 'day' | 'subject' | 'cause'> & {
  id: string;
};

declare module '../../kernel/mechanism.js' {
  interface Slices {
    releases: {
      all: {
        id: string;
        started: boolean;
        rings: number;
        targetRings: number;
        ringsPerWeek: number;
        rollbackDay: number | null;
      }[];
      defects: Defect[];
      exposures: { day: number; rings: number; harmPpm: number }[];
    };
  }
}

export function initial({ operating }: Spec): Slices['releases'] {
  const unreleased = {
    started: false,
    rings: 0,
    targetRings: 0,
    ringsPerWeek: 0,
    rollbackDay: null,
  };
  const all = (operating?.releases?.catalog ?? []).map(({ id }) => ({ id, ...unreleased }));
  return { all, defects: [], exposures: [] };
}

function ringOf(id: string): number {
  let total = 0;
  for (let index = 0; index < id.length; index += 1) total += id.charCodeAt(index);
  return total % RINGS;
}

/** The harm that has reached a batch or an account on the days after one. */
export function harmAfter({ state }: Reading, id: string, afterDay: number): number {
  const ring = ringOf(id);
  return sum(state.releases.exposures, ({ day, rings, harmPpm }) =>
    day > afterDay && ring < rings ? harmPpm : 0,
  );
}

export const evolve: Folds<'releases', FactOf<'releases'>> = {
  'rollout-set'({ all }, { subject, targetRings, ringsPerWeek }) {
    Object.assign(byId(all, subject), { started: true, targetRings, ringsPerWeek });
  },
  'rollback-ordered'({ all }, { subject, doneDay }) {
    Object.assign(byId(all, subject), { targetRings: 0, rollbackDay: doneDay });
  },
  'rings-changed'({ all }, { subject, rings }) {
    Object.assign(byId(all, subject), { rings, rollbackDay: null });
  },
  'defect-planted'({ defects }, { type, day, subject, cause, ...defect }) {
    defects.push({ id: subject, ...defect });
  },
  'defect-ended': ({ defects }, { subject }) => removeById(defects, subject),
  'rings-exposed'({ exposures }, { day, rings, harmPpm }) {
    exposures.push({ day, rings, harmPpm });
  },
  'exposure-counted': unchanged,
  'release-reviewed': unchanged,
};

export const follow: Folds<'releases', FactNamed<'month-closed'>> = {
  'month-closed'(slice, { day }) {
    slice.exposures = slice.exposures.filter((exposure) => day - exposure.day < REMEMBERED_DAYS);
  },
};
