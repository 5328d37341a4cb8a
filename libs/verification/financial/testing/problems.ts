// What the financial check finds by itself, whatever the other checks see.
import { verify } from '../../index.js';
import type { Played } from '../../testing/episodes.js';

export function problemsOf({ spec, steps, tradesThrough }: Played): string[] {
  return verify(spec, steps, { tradesThrough })
    .checks.filter(({ name }) => name === 'financial')
    .flatMap(({ problems }) => problems);
}
