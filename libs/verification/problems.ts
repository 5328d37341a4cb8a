// What one verifier finds wrong. Text is built only once something is.
import type { Fact } from '#records';

/** One wrong fact upsets those after it, so later problems add little. */
const MAX_PROBLEMS = 10;
const MAX_SHOWN_CHARACTERS = 160;

/** A journal's text is untrusted: this bounds it and escapes its control characters. */
export function show(value: unknown): string {
  if (value === undefined) return 'none';
  const text = JSON.stringify(value).replace(/\p{C}/gu, '\uFFFD');
  if (text.length <= MAX_SHOWN_CHARACTERS) return text;
  return `${text.slice(0, MAX_SHOWN_CHARACTERS).toWellFormed()}…`;
}

export class Problems {
  readonly list: string[] = [];

  constructor(private readonly filled?: () => void) {}

  get full(): boolean {
    return this.list.length >= MAX_PROBLEMS;
  }

  add(day: number, about: string, expected: string, found: string): void {
    if (this.full) return;
    const length = this.list.push(`Day ${day}, ${about}: expected ${expected}, found ${found}`);
    if (length === MAX_PROBLEMS) this.filled?.();
  }

  with(fact: Fact, expected: string, found: string): void {
    this.add(fact.day, `${fact.type} ${show(fact.subject)}`, expected, found);
  }

  missing(day: number, type: Fact['type'], subject: string): void {
    this.add(day, `${type} ${show(subject)}`, 'this fact', 'none');
  }

  equal<Value>(fact: Fact, field: string, expected: Value, found: Value): void {
    if (expected !== found) this.with(fact, `${field} ${show(expected)}`, show(found));
  }

  within(fact: Fact, field: string, min: number, max: number, found: number): void {
    if (found < min || found > max) this.with(fact, `${field} from ${min} to ${max}`, show(found));
  }
}
