// The most that a limit may be set to. The command line loads this file at every start, by its
// path, so it imports nothing.
export const MAX_TURNS = 1_000_000;
/** A Node timer fires at once if it is set for much longer. */
export const MAX_SECONDS = 2_000_000;
