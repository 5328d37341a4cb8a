// A business refusal. It names the field, the rule and what is allowed, and must depend on nothing
// that the player cannot see.
export class Refusal extends Error {
  constructor(
    readonly field: string,
    message: string,
    readonly allowed?: { min: number; max: number },
  ) {
    super(message);
  }
}

export function refuseUnless(holds: boolean, field: string, message: string): asserts holds {
  if (!holds) throw new Refusal(field, message);
}

export function refuseOutside(value: number, field: string, min: number, max: number): void {
  if (value >= min && value <= max) return;
  throw new Refusal(field, `Give a figure from ${min} to ${max}.`, { min, max });
}

/** The item that a commitment names. Where the field is a list, `kind` is what it lists. */
export function named<Item extends { id: string }>(
  items: readonly Item[],
  id: string,
  field: string,
  kind = field,
): Item {
  const item = items.find((candidate) => candidate.id === id);
  if (item) return item;
  const choices = items.slice(0, 20).map((candidate) => candidate.id);
  const wayOut = choices.length > 0 ? `Choose from: ${choices.join(', ')}.` : 'There are none.';
  throw new Refusal(field, `There is no such ${kind} as "${id}". ${wayOut}`);
}
