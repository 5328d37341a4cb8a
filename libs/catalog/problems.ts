// What is wrong with a corpus, and where.

export interface Place {
  file: string;
  line: number;
  /** In the path notation; empty where the problem is with the file as a whole. */
  field: string;
}

export interface Problem extends Place {
  message: string;
}

const MESSAGE_LENGTH = 1200;
const CHOICES_SHOWN = 40;

/** Problems quote the corpus, whose control characters must not reach a terminal. */
function printable(text: string): string {
  return text
    .slice(0, MESSAGE_LENGTH)
    .toWellFormed()
    .replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

export class Problems {
  private readonly list: Problem[] = [];

  get count(): number {
    return this.list.length;
  }

  /** File by file as they were read, and each from its top. */
  sorted(): Problem[] {
    const files = [...new Set(this.list.map(({ file }) => file))];
    return this.list.toSorted(
      (one, other) => files.indexOf(one.file) - files.indexOf(other.file) || one.line - other.line,
    );
  }

  add({ file, line, field }: Place, message: string): void {
    this.list.push({
      file: printable(file),
      line,
      field: printable(field),
      message: printable(message),
    });
  }

  /** The result of a step, unless it added a problem. */
  unlessAny<Result>(step: () => Result): Result | undefined {
    const before = this.list.length;
    const result = step();
    return this.list.length === before ? result : undefined;
  }
}

export function describeProblem({ file, line, field, message }: Problem): string {
  return `${file}:${line}: ${field && `${field}: `}${message}`;
}

export function noSuch(kind: string, name: string, known: Iterable<string>): string {
  const choices = [...known];
  const start = `There is no ${kind} "${name}"`;
  if (choices.length === 0) return `${start}, nor any other`;
  const more = choices.length > CHOICES_SHOWN ? ` and ${choices.length - CHOICES_SHOWN} more` : '';
  return `${start}; use one of: ${choices.slice(0, CHOICES_SHOWN).join(', ')}${more}`;
}
