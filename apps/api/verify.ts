// Verification as `worldseq verify` does it, against the caller's tasks: by default, the built-in.
import { verifyLines, verifyPath as verifyStored, type Verification } from '#evaluation';
import { journalLines } from '#runtime';
import { loadTasks, wholeTaskOf, type Task } from './tasks.js';

let builtIn: readonly Task[] | undefined;

/** Reading the corpus takes longer than verifying most journals. */
function builtInTasks(): readonly Task[] {
  return (builtIn ??= loadTasks());
}

/** `journal` is the text of one, as a result or a service gives it. */
export async function verifyJournal(
  journal: string,
  tasks: readonly Task[] = builtInTasks(),
): Promise<Verification> {
  // Trimming also takes off a byte-order mark.
  return verifyLines(journalLines(journal.trim()), tasks.map(wholeTaskOf));
}

/** `path` is a journal's file, gzipped or not, a play folder or a campaign's folder. */
export async function verifyPath(
  path: string,
  tasks: readonly Task[] = builtInTasks(),
): Promise<Verification> {
  return verifyStored(path, tasks.map(wholeTaskOf));
}
