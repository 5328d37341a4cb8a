// Measures by CPU time, which other work on the machine disturbs less than the clock.
/** Enough for the compiler to settle, as it does in any campaign. */
const USUAL = { warmUps: 4, rounds: 7 };

export type Work = () => unknown;

async function cpuSeconds(work: Work): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** The median seconds of each, after a warm-up. Rounds interleave, so drift affects all alike. */
export async function race<Name extends string>(
  entrants: Record<Name, Work>,
  { warmUps, rounds } = USUAL,
): Promise<Record<Name, number>> {
  const runs = Object.entries<Work>(entrants).map(([name, work]) => ({
    name,
    work,
    seconds: [] as number[],
  }));
  for (let round = 0; round < warmUps + rounds; round += 1) {
    for (const run of runs) run.seconds.push(await cpuSeconds(run.work));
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
