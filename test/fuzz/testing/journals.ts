// A short journal of a company that has every mechanism, and the ways in which a stranger's may differ.
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { specSchema, type Spec } from '#records';
import { operatingSpec } from '../../testing/operating-spec.js';
import { NUMBERS, placesIn } from './damage.js';

/** Far over what any case takes on a busy machine. Nothing else can end a loop that never yields. */
const HANG_MILLISECONDS = 60_000;

export function unlessHung<Result>(work: () => Result, timeout = HANG_MILLISECONDS): Result {
  return runInNewContext('work()', { work }, { timeout }) as Result;
}

export function shortSpec(): Spec {
  const spec = operatingSpec();
  const assessment = { ...spec.assessment, runOffDays: 62, measuredDays: 31 };
  return specSchema.parse({ ...spec, horizonDays: 65, assessment });
}

const LARGEST_FIRST = [...NUMBERS, 1e11, 1e10, 2e8, 1e8, 9e5, 11_000, 1000, 730, 60, 20].sort(
  (one, other) => other - one,
);

/** The spec with some of its numbers as large, or as small, as its schema lets them be. */
export function extremeSpecs(spec: Spec, most: number): fc.Arbitrary<Spec> {
  const pushes = fc.array(fc.noBias(fc.tuple(fc.nat(), fc.nat(), fc.boolean())), {
    minLength: 1,
    maxLength: most,
  });
  return pushes.map((chosen) => {
    const draft = specSchema.parse(spec);
    const groups = placesIn(draft).filter(([first]) => typeof first?.value === 'number');
    for (const [group, pick, isUp] of chosen) {
      const places = groups[group % groups.length] ?? [];
      const { holder = {}, key = '', value } = places[pick % places.length] ?? {};
      for (const number of [...(isUp ? LARGEST_FIRST : [0, 1]), value]) {
        Reflect.set(holder, key, number);
        if (specSchema.safeParse(draft).success) break;
      }
    }
    return draft;
  });
}
