// Applies a task's overrides to its company, and remembers which file each part then came from.
import { isBusinessSection } from './company.js';
import { childrenOf, follow, isMap, startsWith, type Path } from './paths.js';
import { noSuch, type Place, type Problems } from './problems.js';
import type { Located } from './schema-issues.js';

const REWORDABLE = ['name', 'description'];

/** Unlike `structuredClone`, this parts values that are one object. */
function copyOf(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value));
}

function put(parent: unknown[] | Record<string, unknown>, name: string, value: unknown) {
  if (isMap(parent)) {
    parent[name] = value;
    return name;
  }
  const children = childrenOf(parent);
  const found = children.findIndex((child) => child.name === name);
  const index = found < 0 ? parent.length : found;
  const goesByIndex = name === String(index);
  if (found < 0 && !goesByIndex && /^\d+$/.test(name)) return undefined;
  if (!goesByIndex && (!isMap(value) || (value.id ?? name) !== name)) return undefined;
  parent[index] = !goesByIndex && isMap(value) ? { ...value, id: name } : value;
  return index;
}

/** The path that was written to or, as text, why there is none. */
function apply(root: unknown, field: string, value: unknown): Path | string {
  const names = field.split('.');
  const [section = ''] = names;
  if (!isBusinessSection(section) && !REWORDABLE.includes(field)) {
    return `An override changes a company's name, description or business sections, not "${section}"`;
  }
  const last = names.pop() ?? '';
  const path: (string | number)[] = [];
  let parent = root;
  for (const name of names) {
    const children = childrenOf(parent);
    const child = children.find((candidate) => candidate.name === name);
    const choices = children.map((candidate) => candidate.name);
    if (!child) return noSuch('step', name, choices);
    path.push(child.key);
    parent = child.value;
  }
  if (!isMap(parent) && !Array.isArray(parent)) return `${names.join('.')} has nothing beneath it`;
  if (last === '__proto__') return 'This cannot be a key; use a name';
  const key = put(parent, last, value);
  if (key !== undefined) return [...path, key];
  return `A list item is named by its own id or, lacking one, by an index up to ${childrenOf(parent).length}`;
}

export function overridden(
  company: Located,
  task: Located,
  overrides: Record<string, unknown>,
  problems: Problems,
): Located {
  const data = copyOf(company.data);
  const applied: { field: string; path: Path }[] = [];
  for (const [field, value] of Object.entries(overrides)) {
    const path = apply(data, field, copyOf(value));
    if (typeof path === 'string') problems.add(task.placeOf(['overrides', field]), path);
    else applied.push({ field, path });
  }
  // The company passed alone, so whatever is wrong now is the task's doing.
  const placeOf = (path: Path): Place => {
    const above = applied.findLast((override) => startsWith(path, override.path));
    if (above) return task.placeOf(['overrides', above.field, ...path.slice(above.path.length)]);
    const beneath = applied.findLast((override) => startsWith(override.path, path));
    const place = task.placeOf(beneath ? ['overrides', beneath.field] : ['overrides']);
    return { ...place, field: follow(data, path).field };
  };
  return { data, placeOf };
}
