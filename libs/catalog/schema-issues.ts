// Turns a schema's complaints into one located problem for each thing that the author must mend.
import type { z } from 'zod';
import { follow, isMap, type Path } from './paths.js';
import type { Place, Problems } from './problems.js';

type Issue = z.core.$ZodIssue;

export interface Complaint {
  path: Path;
  message: string;
}

/** How far a value is from even having a branch's form: its type first, then its keys. */
function misfit(branch: readonly Issue[]): number {
  let total = 0;
  for (const issue of branch.filter(({ path }) => path.length === 0)) {
    if (issue.code === 'invalid_type') return Infinity;
    if (issue.code === 'unrecognized_keys') total += issue.keys.length;
  }
  return total;
}

function ofUnion(branches: Issue[][], path: Path, data: unknown): Complaint[] {
  const [best = []] = branches.toSorted(
    (one, other) => misfit(one) - misfit(other) || one.length - other.length,
  );
  const { value } = follow(data, path);
  const atRoot = branches.flat().filter((issue) => issue.path.length === 0);
  if (misfit(best) === Infinity) {
    const types = atRoot.flatMap((issue) => (issue.code === 'invalid_type' ? issue.expected : []));
    return [{ path, message: `Expected ${[...new Set(types)].join(' or ')}` }];
  }
  if (isMap(value) && misfit(best) === Object.keys(value).length) {
    // No key belongs to any branch, so what each branch misses spells out the choices.
    const forms = branches
      .map((branch) => [...new Set(branch.flatMap((issue) => issue.path.slice(0, 1)))])
      .filter((keys) => keys.length > 0)
      .map((keys) => `{${keys.join(', ')}}`);
    return [{ path, message: `This has none of the forms ${forms.join(', ')}` }];
  }
  return complaintsOf(best, data, path);
}

export function complaintsOf(
  issues: readonly Issue[],
  data: unknown,
  base: Path = [],
): Complaint[] {
  return issues.flatMap((issue): Complaint[] => {
    const path = [...base, ...issue.path.filter((step) => typeof step !== 'symbol')];
    if (issue.code === 'unrecognized_keys') {
      const message = 'There is no such field; check its spelling and indentation';
      return issue.keys.map((key) => ({ path: [...path, key], message }));
    }
    if (issue.code === 'invalid_key') return complaintsOf(issue.issues, data, path);
    const { value } = follow(data, path);
    if (value === undefined && issue.code !== 'custom') {
      return [{ path, message: 'This field is missing' }];
    }
    if (value === null) return [{ path, message: 'This field is empty; give it a value' }];
    if (issue.code === 'invalid_format' && issue.format === 'date') {
      return [{ path, message: 'Give a date of the calendar, as YYYY-MM-DD' }];
    }
    if (issue.code === 'invalid_union' && issue.errors.length > 0) {
      return ofUnion(issue.errors, path, data);
    }
    if (issue.code === 'invalid_type' && issue.expected === 'number' && typeof value === 'string') {
      const message = `"${value}" is text; write a number in plain digits, without quotes or separators`;
      return [{ path, message }];
    }
    return [{ path, message: issue.message }];
  });
}

/** Data whose parts can be traced to where they were written. */
export interface Located {
  data: unknown;
  placeOf: (path: Path) => Place;
}

export function parseLocated<Output>(
  schema: z.ZodType<Output>,
  located: Located,
  problems: Problems,
): Output | undefined {
  const parsed = schema.safeParse(located.data);
  for (const { path, message } of complaintsOf(parsed.error?.issues ?? [], located.data)) {
    problems.add(located.placeOf(path), message);
  }
  return parsed.data;
}
