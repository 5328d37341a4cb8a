// Which of a task's hypotheses can vary, between which ends, and which must move together.
import { z } from 'zod';
import { follow, numbersIn, type Path, type Task } from '#catalog';
import { specShape } from '#records';

export interface Dimension {
  /** In the path notation. */
  name: string;
  path: Path;
  written: number;
  low: number;
  high: number;
}

export interface HeldParameter {
  path: string;
  reason: string;
}

/** The schema that accepted the value at a path. */
function schemaAt(schema: unknown, value: unknown, path: Path): unknown {
  const wraps =
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodLazy;
  if (wraps) return schemaAt(schema.unwrap(), value, path);
  if (schema instanceof z.ZodUnion) {
    const option = schema.options.find((candidate) => z.safeParse(candidate, value).success);
    return schemaAt(option, value, path);
  }
  const [step, ...rest] = path;
  if (step === undefined) return schema;
  const beneath = (inner: unknown) => schemaAt(inner, follow(value, [step]).value, rest);
  if (schema instanceof z.ZodObject) return beneath(schema.shape[step]);
  if (schema instanceof z.ZodArray) return beneath(schema.element);
  if (schema instanceof z.ZodRecord) return beneath(schema.valueType);
  throw new Error(`The spec's schema cannot be followed to ${path.join('.')}.`);
}

/** A lever names a supplier's term by its length, so another length would be another lever. */
const NAMING_NUMBER = /^operating\.usage\.commitments\.\d+\.months$/;

export function dimensionsOf({ spec, parameters }: Pick<Task, 'spec' | 'parameters'>) {
  const hypotheses = parameters.filter((parameter) => parameter.class === 'authored-hypothesis');
  const ranges = new Map(hypotheses.map(({ path, range }) => [path, range]));
  const dimensions: Dimension[] = [];
  const held: HeldParameter[] = [];
  for (const { path, names, value } of numbersIn(spec)) {
    const name = names.join('.');
    const range = ranges.get(name);
    if (!range) continue;
    const field = schemaAt(specShape, spec, path);
    if (!(field instanceof z.ZodNumber) || NAMING_NUMBER.test(name)) {
      held.push({ path: name, reason: 'It is a choice among set values' });
      continue;
    }
    const low = Math.max(Math.ceil(range[0]), field.minValue ?? -Infinity);
    const high = Math.min(Math.floor(range[1]), field.maxValue ?? Infinity);
    if (low < high) dimensions.push({ name, path, written: value, low, high });
    else
      held.push({ path: name, reason: 'Its range holds one whole number that the field allows' });
  }
  return { dimensions, held };
}

/** The list or map of shares that this one is part of, if it is. */
export function wholeOf({ path }: Dimension): Path | undefined {
  if (path.at(-2) === 'sharesPpm') return path.slice(0, -1);
  const isListed = path.at(-1) === 'sharePpm' && typeof path.at(-2) === 'number';
  // An intervention's share is of its own target, and no part of its neighbours'.
  return isListed && path[0] !== 'scenario' ? path.slice(0, -2) : undefined;
}
