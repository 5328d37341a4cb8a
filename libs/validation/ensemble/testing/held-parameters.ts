// What an ensemble leaves as it was written, so that a test can account for every hypothesis.
import { follow, type Task } from '#catalog';
import { dimensionsOf, wholeOf, type HeldParameter } from '../dimensions.js';
import { ensembleOf } from '../ensemble.js';

export function heldParameters(task: Task, points = 16): HeldParameter[] {
  const { dimensions, held } = dimensionsOf(task);
  const ensemble = ensembleOf(task, points);
  const stuck = dimensions
    .filter(({ path, written }) => ensemble.every((spec) => follow(spec, path).value === written))
    .map((dimension) => ({
      path: dimension.name,
      reason: wholeOf(dimension)
        ? 'It is a share of a whole whose other shares cannot vary'
        : 'No point drew another value that the other fields allow',
    }));
  return [...held, ...stuck];
}
