// Parsers for the values of options. Each refuses with the form that it would accept.
import { InvalidArgumentError } from 'commander';
import { MAX_SECONDS } from '../../libs/evaluation/budgets/ceilings.js';

export { MAX_TURNS } from '../../libs/evaluation/budgets/ceilings.js';
export const MAX_AT_ONCE = 256;
const MAX_SEEDS = 100_000;

export function wholeNumber(most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= 1 && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };
}

export function seconds(text: string): number {
  const value = Number(text);
  if (/^\d+(\.\d+)?$/.test(text) && value > 0 && value <= MAX_SECONDS) return value;
  throw new InvalidArgumentError(`Give a number of seconds, above 0 and up to ${MAX_SECONDS}.`);
}

/** Gives micro-dollars. */
export function dollarAmount(text: string): number {
  const [, whole, fraction = ''] = /^\$?(\d{0,9})(?:\.(\d{1,6}))?$/.exec(text) ?? [];
  const value = Number(`${whole ?? ''}${fraction.padEnd(6, '0')}`);
  if (value > 0) return value;
  throw new InvalidArgumentError('Give US dollars, above 0, as in 20 or 0.50.');
}

/** In the order written, and each once. */
export function seedList(text: string): number[] {
  const seeds = new Set<number>();
  for (const part of text.split(',')) {
    const [, first, last = first] = /^(\d{1,15})(?:-(\d{1,15}))?$/.exec(part.trim()) ?? [];
    const [from, to] = [Number(first), Number(last)];
    if (!(from >= 1 && to >= from)) {
      throw new InvalidArgumentError('Give seeds from 1 and rising ranges, as in 1-8 or 3,5-7.');
    }
    for (let seed = from; seed <= to; seed++) {
      if (seeds.add(seed).size > MAX_SEEDS) {
        throw new InvalidArgumentError(`Give at most ${MAX_SEEDS} seeds.`);
      }
    }
  }
  return [...seeds];
}

/** For an option that may be given several times. */
export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

export function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Give a port from 0 to 65535.');
}

export function httpUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.search && !url.hash)
    return text;
  throw new InvalidArgumentError(
    'Give an address such as http://127.0.0.1:7400, with no token in it.',
  );
}
