// Short ways to write a sample.

export const times = (count: number, value: number) => Array<number>(count).fill(value);

/** Each value as a cluster of its own. */
export const apart = (values: readonly number[]) => values.map((value) => [value]);
