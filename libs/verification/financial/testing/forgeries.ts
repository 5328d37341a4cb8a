// Forgeries that suit any fact, and what the financial check makes of a forged episode.
import type { Fact } from '#records';
import { factsOf, problemsFrom, type Played } from '../../testing/episodes.js';
import { spliced, until } from '../../testing/forgeries.js';

export function financialProblems(played: Played): string[] {
  return problemsFrom('financial', played);
}

/** For each of the fact's transfers: the fact with it changed by a cent, reversed and left out. */
export function withForgedTransfers(fact: Fact): Fact[] {
  const { transfers = [] } = fact;
  if (transfers.length === 0) throw new Error(`This ${fact.type} moves no money`);
  return transfers
    .flatMap((transfer, index) => [
      transfers.with(index, { ...transfer, cents: transfer.cents + 1 }),
      transfers.with(index, { ...transfer, debit: transfer.credit, credit: transfer.debit }),
      transfers.toSpliced(index, 1),
    ])
    .map((forged) => ({ ...fact, transfers: forged }));
}

/** The first problem where one fact is forged, and nothing follows its step. */
export function firstProblem(played: Played, target: Fact, forged: Fact): string | undefined {
  return financialProblems(spliced(until(played, target), target, [forged]))[0];
}

/** Each field, raised by one, is what the first problem names. */
export function expectFiguresChecked(
  played: Played,
  target: Fact,
  fields: readonly string[],
): void {
  const values: Record<string, unknown> = target;
  for (const field of fields) {
    const problem = firstProblem(played, target, { ...target, [field]: Number(values[field]) + 1 });
    expect(problem).toMatch(
      new RegExp(`^Day ${target.day}, ${target.type} .*: expected ${field} `),
    );
  }
}

/** The first fact of every type is refused once it carries a cent more. */
export function expectNoGiftAccepted(played: Played): void {
  const gift = { debit: 'cash', credit: 'revenue', cents: 1 } as const;
  const firstOfType = new Map(
    factsOf(played)
      .toReversed()
      .map((fact) => [fact.type, fact]),
  );
  for (const target of firstOfType.values()) {
    const forged = { ...target, transfers: [...(target.transfers ?? []), gift] };
    expect(firstProblem(played, target, forged)).toMatch('expected no further transfer');
  }
}
