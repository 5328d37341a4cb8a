// Facts that the rules call for and that have not come yet. Each is met once, so a fact that is
// dropped is left over, and one that is repeated or invented meets nothing.
import type { Drawn, Fact } from '#records';
import { show, type Problems } from './problems.js';

/** A drawn number, of which only the range is known. */
export class Between {
  constructor(
    readonly min: number,
    readonly max: number,
  ) {}

  toJSON(): number | string {
    return this.min === this.max ? this.min : `${this.min} to ${this.max}`;
  }
}

export function rangeOf(drawn: Drawn): Between {
  return typeof drawn === 'number' ? new Between(drawn, drawn) : new Between(drawn.min, drawn.max);
}

export function daysAfter(day: number, drawn: Drawn, atLeast = 0): Between {
  const { min, max } = rangeOf(drawn);
  return new Between(day + Math.max(atLeast, min), day + Math.max(atLeast, max));
}

type PatternOf<One> = One extends Fact
  ? Pick<One, 'type'> & {
      [Field in keyof One]?: number extends One[Field] ? One[Field] | Between : One[Field];
    }
  : never;

/** A field that is left out may hold anything; one that is `undefined` must be absent. */
export type Pattern = PatternOf<Fact>;

type Fields = Record<string, unknown>;

function fits(wanted: unknown, found: unknown): boolean {
  if (wanted === found) return true;
  if (wanted instanceof Between) {
    return typeof found === 'number' && found >= wanted.min && found <= wanted.max;
  }
  if (!hasFields(wanted) || !hasFields(found)) return false;
  // Within a field nothing may be left out, on either side.
  return Object.keys({ ...wanted, ...found }).every((key) => fits(wanted[key], found[key]));
}

function hasFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

function firstDifference(pattern: Fields, fact: Fields): string | undefined {
  for (const field in pattern) if (!fits(pattern[field], fact[field])) return field;
  return undefined;
}

export class Expected {
  private readonly waiting: Pattern[] = [];
  private readonly optional = new WeakSet<Pattern>();

  constructor(private readonly problems: Problems) {}

  add(pattern: Pattern): void {
    this.waiting.push(pattern);
  }

  /** For a fact that a draw may have made needless. */
  allow(pattern: Pattern): void {
    this.optional.add(pattern);
    this.add(pattern);
  }

  meet(fact: Fact): void {
    if (!this.tryMeet(fact)) this.explain(fact);
  }

  /** For a fact that may also come uncalled for. */
  tryMeet(fact: Fact): boolean {
    const index = this.waiting.findIndex(
      (pattern) => pattern.type === fact.type && firstDifference(pattern, fact) === undefined,
    );
    if (index === 0) this.waiting.shift();
    else if (index > 0) this.waiting.splice(index, 1);
    return index >= 0;
  }

  /** Reports whatever is still waiting. */
  settle(day: number): void {
    if (this.waiting.length === 0) return;
    for (const pattern of this.waiting.splice(0)) {
      if (this.optional.has(pattern) || this.problems.full) continue;
      const { type, subject, ...fields } = pattern;
      const about = subject === undefined ? type : `${type} ${show(subject)}`;
      const detail = Object.keys(fields).length > 0 ? ` with ${show(fields)}` : '';
      this.problems.add(day, about, `this fact${detail}`, 'none');
    }
  }

  private explain(fact: Fact): void {
    const index = this.waiting.findIndex(
      ({ type, subject = fact.subject }) => type === fact.type && subject === fact.subject,
    );
    const nearest: Fields | undefined = index < 0 ? undefined : this.waiting.splice(index, 1)[0];
    const found: Fields = fact;
    const field = nearest && firstDifference(nearest, found);
    if (!nearest || field === undefined) this.problems.with(fact, 'no such fact', 'one');
    else this.problems.with(fact, `${field} ${show(nearest[field])}`, show(found[field]));
  }
}
