// Ctrl-C and its kin. They end the process at once, unless a command has asked to wind down.
import { EXIT } from './exit-codes.js';

let windingDown: AbortController | undefined;

export function listenForInterruption(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    // A second signal does not hurry the first: under npm, one Ctrl-C arrives twice.
    process.on(signal, () => (windingDown ? windingDown.abort() : process.exit(EXIT.interrupted)));
  }
}

/** From now on an interruption only aborts this signal, and the caller sets the exit code. */
export function takeOverInterruption(): AbortSignal {
  windingDown ??= new AbortController();
  return windingDown.signal;
}
