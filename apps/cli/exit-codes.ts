/** `done` does not say that the agent passed. `failed` is a failed check or an unfinished case. */
export const EXIT = { done: 0, failed: 1, badInput: 2, interrupted: 130 } as const;
