// The views of a player who has been told a story's notices so far.
import { tables, type RowOf, type TableName } from '#protocol';
import type { Story } from '../../engine/testing/story.js';
import { PlayerViews } from '../player-views.js';

export function told({ spec, steps }: Story): PlayerViews {
  const views = new PlayerViews({ horizonDays: spec.horizonDays, ...spec.assessment });
  for (const { notices } of steps) views.tell(notices);
  return views;
}

/** A whole table, page by page, with each row parsed by the table's schema. */
export function rowsOf<Name extends TableName>(views: PlayerViews, table: Name): RowOf<Name>[] {
  const rows: unknown[] = [];
  for (let cursor: string | null = '0'; cursor !== null;) {
    const page = views.query({ table, cursor });
    if (!page.ok) throw new Error(page.error.message);
    rows.push(...page.output.rows);
    cursor = page.output.nextCursor;
  }
  // The compiler cannot see that the schema was chosen by this very name.
  return rows.map((row) => tables[table].row.parse(row) as RowOf<Name>);
}
