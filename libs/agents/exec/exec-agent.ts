// `exec:COMMAND`: any program that speaks the stdio protocol, run by the shell with no isolation.
import type { Agent } from '#protocol';
import { AgentProcess } from './agent-process.js';
import { playOverStdio } from './stdio-protocol.js';

export interface ExecOptions {
  /** How long the agent may take over one call. */
  silenceSeconds?: number;
}

export function execAgent(command: string, { silenceSeconds = 300 }: ExecOptions = {}): Agent {
  return async (seat) => {
    seat.signal.throwIfAborted();
    // The agent keeps the user's variables, model keys among them, but not the evaluator's token.
    const { WORLDSEQ_CONTROL_TOKEN, ...environment } = process.env;
    const child = await AgentProcess.start(['/bin/sh', '-c', command], environment, (text) =>
      seat.log(text),
    );
    try {
      await playOverStdio(seat, child, silenceSeconds);
    } finally {
      await child.stop();
    }
  };
}
