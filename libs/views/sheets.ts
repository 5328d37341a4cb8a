// The player's tables, as rows under keys. Every fold writes through these few operations.
import { tables, type RowOf, type TableName } from '#protocol';

type Rows = { [Name in TableName]: Map<string | number, RowOf<Name>> };

export class Sheets {
  private readonly rows: Rows;

  /** A row is replaced and never changed, so a copy can share the rows of its original. */
  constructor(original?: Sheets) {
    const names = Object.keys(tables) as TableName[];
    const copied = names.map((name) => [name, new Map<unknown, unknown>(original?.rows[name])]);
    this.rows = Object.fromEntries(copied) as Rows;
  }

  all<Name extends TableName>(table: Name): RowOf<Name>[] {
    return [...this.rows[table].values()];
  }

  get<Name extends TableName>(table: Name, key: string | number): RowOf<Name> | undefined {
    return this.rows[table].get(key);
  }

  put<Name extends TableName>(table: Name, key: string | number, row: RowOf<Name>): void {
    this.rows[table].set(key, row);
  }

  /** For tables that only grow, whose rows are keyed by their place. */
  append<Name extends TableName>(table: Name, row: RowOf<Name>): void {
    this.put(table, this.size(table), row);
  }

  /** The rows that were appended at or after a place. */
  from<Name extends TableName>(table: Name, place: number): RowOf<Name>[] {
    const first = Math.max(0, place);
    const places = Array.from({ length: this.size(table) - first }, (_, index) => first + index);
    return places.flatMap((key) => this.get(table, key) ?? []);
  }

  patch<Name extends TableName>(table: Name, key: string, change: Partial<RowOf<Name>>): void {
    const row = this.get(table, key);
    if (row) this.put(table, key, { ...row, ...change });
  }

  remove(table: TableName, key: string): void {
    this.rows[table].delete(key);
  }

  size(table: TableName): number {
    return this.rows[table].size;
  }
}
