// Lookups of what must exist. A miss is a broken invariant, never a refusal.
export function byId<Item extends { id: string }>(items: readonly Item[], id: string): Item {
  for (const item of items) if (item.id === id) return item;
  throw new Error(`"${id}" should exist and does not.`);
}

export function removeById<Item extends { id: string }>(items: Item[], id: string): Item {
  const item = byId(items, id);
  items.splice(items.indexOf(item), 1);
  return item;
}

export function idsOf(items: readonly { id: string }[]): string[] {
  return items.map(({ id }) => id);
}
