// The path notation: steps joined by dots, where a list item goes by its id or else its index.

/** Keys and indexes, as a schema reports them; an index may come as text. */
export type Path = readonly (string | number)[];

export function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export interface Child {
  key: string | number;
  name: string;
  value: unknown;
}

function itemName(item: unknown, index: string | number): string {
  return isMap(item) && typeof item.id === 'string' ? item.id : String(index);
}

export function childrenOf(parent: unknown): Child[] {
  if (Array.isArray(parent)) {
    return parent.map((value: unknown, key) => ({ key, name: itemName(value, key), value }));
  }
  if (!isMap(parent)) return [];
  return Object.entries(parent).map(([key, value]) => ({ key, name: key, value }));
}

/** Follows a path as far as it exists, and names every step of it. */
export function follow(root: unknown, path: Path): { field: string; value: unknown } {
  let value = root;
  const names = path.map((step) => {
    if (Array.isArray(value)) {
      value = value[Number(step)];
      return itemName(value, step);
    }
    value = isMap(value) && Object.hasOwn(value, step) ? value[step] : undefined;
    return step;
  });
  return { field: names.join('.'), value };
}

export interface NumberAt {
  path: Path;
  names: string[];
  value: number;
}

export function numbersIn(root: unknown): NumberAt[] {
  const found: NumberAt[] = [];
  const visit = (value: unknown, path: Path, names: string[]): void => {
    if (typeof value === 'number') found.push({ path, names, value });
    for (const child of childrenOf(value)) {
      visit(child.value, [...path, child.key], [...names, child.name]);
    }
  };
  visit(root, [], []);
  return found;
}

/** Whether a pattern covers a whole path: `*` is one step, and `**` any number, none included. */
export function matches(pattern: readonly string[], steps: readonly string[]): boolean {
  // Going back only to the latest `**` suffices, and keeps a pattern of many from taking forever.
  let retry: { part: number; step: number } | undefined;
  let part = 0;
  let step = 0;
  while (step < steps.length) {
    if (pattern[part] === '**') {
      retry = { part: ++part, step };
    } else if (pattern[part] === '*' || pattern[part] === steps[step]) {
      part++;
      step++;
    } else if (retry) {
      part = retry.part;
      step = ++retry.step;
    } else {
      return false;
    }
  }
  return pattern.slice(part).every((rest) => rest === '**');
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((step, index) => index < path.length && String(path[index]) === String(step));
}
