// A game as its player knows it. All of it is read back from the transcript, which costs no turn,
// so only a button ever spends one.
import type { TaskDetail } from '#client';
import type { ToolName } from '#protocol';
import type { Seat } from '@/api/seats';
import { isRecord } from '@/lib/fields';
import { isAnswered, type Line } from '@/lib/lines';
import type { Schema } from './form/draft';

export interface Game {
  id: string;
  seat: Seat;
  task: TaskDetail;
  lines: readonly Line[];
}

export function schemaOf({ task }: Game, tool: ToolName): Schema {
  return task.tools.find(({ name }) => name === tool)?.inputSchema ?? {};
}

/** The names that the briefing lists for a field, or that a query has shown in it. */
export function namesKnown({ task, lines }: Game, field: string): string[] {
  const one = field.replace(/s$/, '');
  const listed = task.briefing.company[`${one}s`];
  const names = [
    ...(Array.isArray(listed) ? listed.map((item) => isRecord(item) && item.id) : []),
    ...lines.flatMap((line) =>
      isAnswered(line, 'query') ? line.output.rows.map((row) => row[one]) : [],
    ),
  ];
  return [...new Set(names.filter((name) => typeof name === 'string'))];
}
