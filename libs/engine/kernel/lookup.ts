// Lookups of what must exist. A miss is a broken invariant, never a refusal.
const SHORT_LIST = 16;

/** Where each id was last seen in a long list. Only a hint, so state stays plain data. */
const places = new WeakMap<readonly unknown[], Map<string, number>>();

export function findById<Item extends { id: string }>(
  items: readonly Item[],
  id: string,
): Item | undefined {
  if (items.length <= SHORT_LIST) {
    for (const item of items) if (item.id === id) return item;
    return undefined;
  }
  let hints = places.get(items);
  if (!hints) places.set(items, (hints = new Map(items.map((item, place) => [item.id, place]))));
  const hint = hints.get(id) ?? items.length - 1;
  if (items[hint]?.id === id) return items[hint];
  // Removals move an item towards the front, so it is most likely just before its hint.
  let place = Math.min(hint, items.length - 1);
  while (place >= 0 && items[place]?.id !== id) place -= 1;
  if (place < 0) place = items.findLastIndex((item) => item.id === id);

  if (place < 0) return undefined;
  hints.set(id, place);
  return items[place];
}

function missing(id: string): never {
  throw new Error(`"${id}" should exist and does not.`);
}

export function byId<Item extends { id: string }>(items: readonly Item[], id: string): Item {
  return findById(items, id) ?? missing(id);
}

/** Searches from the front, since the oldest is usually the next to go. */
export function removeById<Item extends { id: string }>(items: Item[], id: string): Item {
  const place = items.findIndex((item) => item.id === id);
  const item = items[place] ?? missing(id);
  items.splice(place, 1);
  return item;
}

export function idsOf(items: readonly { id: string }[]): string[] {
  return items.map(({ id }) => id);
}
