// Measures by CPU time unless told otherwise, since other work on the machine disturbs it less.
export type Work = () => unknown;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Enough for the compiler to settle, as it does in any campaign. */
const USUAL = { warmUps: 4, rounds: 7, now: cpuSeconds };

/** The median seconds of each, after a warm-up. Rounds interleave, so drift affects all alike. */
export async function race<Name extends string>(
  entrants: Record<Name, Work>,
  method: Partial<typeof USUAL> = {},
): Promise<Record<Name, number>> {
  const { warmUps, rounds, now } = { ...USUAL, ...method };
  const runs = Object.entries<Work>(entrants).map(([name, work]) => ({
    name,
    work,
    seconds: [] as number[],
  }));
  for (let round = 0; round < warmUps + rounds; round += 1) {
    for (const run of runs) {
      const before = now();
      await run.work();
      run.seconds.push(now() - before);
    }
  }
  const medians = runs.map(({ name, seconds }) => [
    name,
    seconds.slice(warmUps).sort((a, b) => a - b)[Math.floor(rounds / 2)],
  ]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

export interface Figure {
  name: string;
  value: number;
  atMost?: number;
  atLeast?: number;
}

export function isMet({ value, atMost = Infinity, atLeast = -Infinity }: Figure): boolean {
  return value <= atMost && value >= atLeast;
}
