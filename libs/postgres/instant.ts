// How a query gives a `timestamptz`, also from within JSON that it builds.

/** The text of `Date.toISOString`, whatever the session's time zone. A null stays null. */
export function instant(column: string): string {
  return `to_char(${column} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
}
