// Sample quantiles.

/** Along straight lines between the sorted values: the default of R, NumPy and spreadsheets. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = new Float64Array(values).sort();
  const place = (sorted.length - 1) * share;
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  if (below === undefined || above === undefined) {
    throw new RangeError('A quantile needs at least one value, and a share from 0 to 1.');
  }
  return below + (above - below) * (place % 1);
}
