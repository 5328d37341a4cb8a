// Whether a world is one that anyone can read. It is judged by its numbers, so neither a folder's
// name, new ids, new wording nor a few changed figures make a public world private.
import { defaultCorpusDir, numbersIn, readCorpus, type Task } from '#catalog';
import { asWritten, type Spec } from '#records';

/** A world that holds this much of another's numbers is a copy of it. */
const COPY_PERCENT = 90;

/** Each number with the name of its field. The rest of a path may hold ids. */
function figuresOf(part: unknown): string[] {
  return numbersIn(part).map(({ path, value }) => `${String(path.at(-1))} ${value}`);
}

function copies(figures: readonly string[], original: readonly string[]): boolean {
  const left = new Map<string, number>();
  for (const figure of figures) left.set(figure, (left.get(figure) ?? 0) + 1);
  const shared = original.filter((figure) => {
    const count = left.get(figure) ?? 0;
    left.set(figure, count - 1);
    return count > 0;
  });
  return original.length > 0 && 100 * shared.length >= COPY_PERCENT * original.length;
}

function partsOf(spec: Spec) {
  const { scenario, assessment, horizonDays, ...company } = spec;
  return { company: figuresOf(asWritten(company)), scenario: figuresOf(scenario?.variants ?? []) };
}

/** In words, which part of which of `originals` the world copies, if it copies any. */
export function copiedFrom(spec: Spec, originals: readonly Task[]): string | undefined {
  const own = partsOf(spec);
  for (const part of ['company', 'scenario'] as const) {
    const original = originals.find((task) => copies(own[part], partsOf(task.spec)[part]));
    if (original) return `the ${part} of ${original.id}`;
  }
  return undefined;
}

let publicTasks: readonly Task[] | undefined;

/** Why the world cannot be protected, if it is the built-in corpus's. */
export function publicWorldProblem({ id, spec }: Task): string | undefined {
  publicTasks ??= readCorpus(defaultCorpusDir()).tasks;
  const copied = copiedFrom(spec, publicTasks);
  return (
    copied &&
    `${id} has ${copied}, from the public corpus, so it cannot be protected. Write a world of your own, and give its corpus with --corpus.`
  );
}
