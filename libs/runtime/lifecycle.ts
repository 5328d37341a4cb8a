// Which command may come next, and what happens when the engine breaks. Play and replay share
// this, so a journal that play could not have written does not replay.
import type { Engine, State, Transition } from '#engine';
import type { Command, Ending, Step } from '#records';

export interface Attempt extends Transition {
  /** The broken invariant. It is for operators, and never reaches a player or the journal. */
  fault?: unknown;
}

export function attempt(engine: Engine, state: State, command: Command): Attempt {
  try {
    return engine.execute(state, command);
  } catch (fault) {
    const message = 'The simulation broke down, through no fault of yours. The episode is over.';
    const outcome = { ok: false, error: { code: 'engine-fault', message } } as const;
    return { state, step: { command, outcome, day: state.day, facts: [], notices: [] }, fault };
  }
}

/** The ending that the world has imposed, which no caller can replace. */
export function imposedEnding(engine: Engine, state: State, last?: Step): Ending | null {
  if (last && !last.outcome.ok && last.outcome.error.code === 'engine-fault') return 'error';
  return engine.ending(state);
}

/** The reason that the episode was closed for, once it has been. */
export function closedFor(last?: Step): Ending | null {
  return last?.command.type === 'close' && last.outcome.ok ? last.command.reason : null;
}

export function mayFollow(engine: Engine, state: State, last: Step | undefined, next: Command) {
  if (!last || next.type === 'open') return !last && next.type === 'open';
  if (closedFor(last)) return false;
  const imposed = imposedEnding(engine, state, last);
  if (next.type !== 'close') return imposed === null;
  return imposed ? next.reason === imposed : !['horizon', 'insolvent'].includes(next.reason);
}
