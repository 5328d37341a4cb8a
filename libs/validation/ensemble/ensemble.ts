// A Latin hypercube over the ranges of a task's authored hypotheses. Its draws are hashes of the
// task's id and each parameter's path, so it is the same on every machine.
import { childrenOf, follow, type Path, type Task } from '#catalog';
import { canonicalHash } from '#integrity';
import { InputError, PPM } from '#protocol';
import { specSchema, type Spec } from '#records';
import { sum } from '#statistics';
import { dimensionsOf, wholeOf, type Dimension } from './dimensions.js';

const MAX_POINTS = 1000;

type Varied = Pick<Task, 'id' | 'spec' | 'parameters'>;
/** A dimension with its value at one point. */
type Setting = Dimension & { value: number };
/** Settings that are made together or not at all. */
type Move = Setting[];

/** One value from each of `points` equal slices of the range, in a shuffled order. */
function columnOf(taskId: string, { name, low, high }: Dimension, points: number): number[] {
  return Array.from({ length: points }, (_, slice) => {
    const hash = canonicalHash([taskId, name, slice]);
    const fraction = (slice + parseInt(hash.slice(-8), 16) / 2 ** 32) / points;
    return { hash, value: low + Math.floor(fraction * (high - low + 1)) };
  })
    .sort((one, other) => (one.hash < other.hash ? -1 : 1))
    .map(({ value }) => value);
}

/** Keeps a whole whole, and a part within it, by moving each share in step with the room it has. */
function balanced(spec: Spec, whole: Path, shares: Move): Move {
  const writtenTotal = sum(
    childrenOf(follow(spec, whole).value).map(({ value }) =>
      Number(typeof value === 'number' ? value : follow(value, ['sharePpm']).value),
    ),
  );
  let excess = writtenTotal + sum(shares.map(({ value, written }) => value - written)) - PPM;
  if (excess === 0 || (excess < 0 && writtenTotal < PPM)) return shares;
  const isOver = excess > 0;
  const roomOf = ({ value, low, high }: Setting) => (isOver ? value - low : high - value);
  let room = sum(shares.map(roomOf));
  return shares.map((share) => {
    const part = room === 0 ? 0 : Math.round((excess * roomOf(share)) / room);
    excess -= part;
    room -= roomOf(share);
    return { ...share, value: share.value - part };
  });
}

function movesOf(spec: Spec, settings: Setting[]): Move[] {
  const alone: Move[] = [];
  const wholes = new Map<string, { whole: Path; shares: Move }>();
  for (const setting of settings) {
    const whole = wholeOf(setting);
    if (!whole) {
      alone.push([setting]);
      continue;
    }
    const shares = wholes.get(whole.join('.'))?.shares ?? [];
    wholes.set(whole.join('.'), { whole, shares: [...shares, setting] });
  }
  return [
    ...alone,
    ...[...wholes.values()].map(({ whole, shares }) => balanced(spec, whole, shares)),
  ];
}

function withSettings(spec: Spec, settings: Setting[]): Spec | undefined {
  const draft: unknown = JSON.parse(JSON.stringify(spec));
  for (const { path, value } of settings) {
    const parent = follow(draft, path.slice(0, -1)).value;
    Object.assign(Object(parent), { [String(path.at(-1))]: value });
  }
  return specSchema.safeParse(draft).data;
}

/** As far from its written value towards its drawn one as leaves the spec valid. */
function nearest(spec: Spec, setting: Setting): Spec {
  let [best, allowed, refused] = [spec, setting.written, setting.value];
  while (Math.abs(refused - allowed) > 1) {
    const value = Math.round((allowed + refused) / 2);
    const moved = withSettings(spec, [{ ...setting, value }]);
    if (moved) [best, allowed] = [moved, value];
    else refused = value;
  }
  return best;
}

/** Halving finds the few moves that break an order, whichever orders the spec's checks hold. */
function withMoves(spec: Spec, moves: Move[]): Spec {
  const moved = withSettings(spec, moves.flat());
  if (moved) return moved;
  if (moves.length > 1) {
    const half = Math.ceil(moves.length / 2);
    return withMoves(withMoves(spec, moves.slice(0, half)), moves.slice(half));
  }
  return moves.flat().reduce(nearest, spec);
}

/** Valid specs that differ from the task's only in parameters that cite an authored hypothesis. */
export function ensembleOf(task: Varied, points: number): Spec[] {
  if (!Number.isInteger(points) || points < 1 || points > MAX_POINTS) {
    throw new InputError(`An ensemble has from 1 to ${MAX_POINTS} points, not ${points}.`);
  }
  const columns = dimensionsOf(task).dimensions.map((dimension) =>
    columnOf(task.id, dimension, points).map((value) => ({ ...dimension, value })),
  );
  return Array.from({ length: points }, (_, point) => {
    const settings = columns.flatMap((column) => column[point] ?? []);
    return withMoves(task.spec, movesOf(task.spec, settings));
  });
}
