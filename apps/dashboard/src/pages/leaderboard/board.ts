// What a board is called, and how much its campaigns played.
import type { Leaderboard } from '#client';
import { capitalised, count, counted } from '@/lib/format';
import { rangeOf } from '@/lib/scale';

export type Board = Leaderboard['boards'][number];
export type Row = Board['rows'][number];

export function boardName({ suite, track }: Board): string {
  const tasks = suite === 'all' ? 'All tasks' : `${capitalised(suite ?? 'other')} suite`;
  return `${tasks}, ${track} track`;
}

/** Its campaigns share their instances, but may have repeated them more or less often. */
export function sizeText(tasks: number, rows: readonly Pick<Row, 'cases'>[]): string {
  const [fewest, most] = rangeOf(rows.map(({ cases }) => cases));
  const from = fewest < most ? `${count(fewest)} to ` : '';
  return `${counted(tasks, 'task')}, ${from}${counted(most, 'case')} each`;
}
