// Tasks as a caller holds them. The world behind one is kept aside, so that a task which is logged
// or put into a prompt gives nothing away.
import { defaultCorpusDir, readTask, readTasks, type Task as WholeTask } from '#catalog';
import { InputError } from '#protocol';

export interface Task {
  readonly id: string;
  readonly title: string;
  readonly family: string;
  readonly company: string;
  readonly kind: WholeTask['kind'];
  readonly horizonDays: number;
  readonly taskHash: string;
}

export interface CorpusOptions {
  /** A corpus's folder. By default, the built-in one. */
  corpus?: string;
}

const wholeTasks = new WeakMap<Task, WholeTask>();

function listed(whole: WholeTask): Task {
  const { id, family, company, kind, horizonDays, taskHash } = whole;
  const task = { id, title: whole.spec.task.title, family, company, kind, horizonDays, taskHash };
  wholeTasks.set(task, whole);
  return Object.freeze(task);
}

export function wholeTaskOf(task: Task): WholeTask {
  const whole = wholeTasks.get(task);
  if (whole) return whole;
  throw new InputError('Give a task that loadTask or loadTasks returned, not its id or a copy.');
}

export function loadTask(id: string, { corpus = defaultCorpusDir() }: CorpusOptions = {}): Task {
  return listed(readTask(corpus, id));
}

/** The tasks that task and suite names stand for: in the order named, and each once. */
export function loadTasks(
  names: readonly string[] = ['all'],
  { corpus = defaultCorpusDir() }: CorpusOptions = {},
): Task[] {
  return readTasks(corpus, names).map(listed);
}
