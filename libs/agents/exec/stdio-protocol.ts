// The host's side of the stdio protocol: one JSON object a line, one result for each line read.
import { isUtf8 } from 'node:buffer';
import { z } from 'zod';
import { AgentFault, toolDefinitions, type Seat, type ToolError } from '#protocol';
import { endsEpisode } from '../ends-episode.js';
import type { AgentProcess } from './agent-process.js';
import { LINE_BYTES, type Line } from './read-lines.js';
import { LATE, within } from './within.js';

const PROTOCOL_VERSION = 1;
const GRACE_SECONDS = 2;
const RECEIVED_BYTES = 1000;
const HOW_TO_CALL =
  'Write each call on one line, as in {"id":"1","tool":"observe","input":{}}, and all else to stderr.';

const request = z.strictObject({
  id: z.union([z.string().max(200), z.int()]),
  tool: z.string(),
  input: z.unknown().default({}),
});

function readRequest({ bytes, oversized }: Line): z.infer<typeof request> | ToolError {
  const unreadable = (fault: string): ToolError => ({
    code: 'unreadable',
    message: `The line ${fault}. ${HOW_TO_CALL}`,
  });
  if (oversized) {
    const message = `The line is over ${LINE_BYTES} bytes. Send less in one call.`;
    return { code: 'too-large', message };
  }
  if (!isUtf8(bytes)) return unreadable('is not UTF-8');
  try {
    const parsed = request.safeParse(JSON.parse(bytes.toString()));
    return parsed.data ?? unreadable('needs an `id`, a `tool`, an `input` and no other field');
  } catch {
    return unreadable('is not JSON');
  }
}

async function answer(seat: Seat, line: Line) {
  const read = readRequest(line);
  if ('tool' in read) return { id: read.id, ...(await seat.call(read.tool, read.input)) };
  const received = line.bytes.subarray(0, RECEIVED_BYTES).toString();
  return { id: null, ...(await seat.reject(read, received)) };
}

async function fault(child: AgentProcess, whatHappened: string): Promise<AgentFault> {
  await child.stop();
  const stderr = child.lastWords && ` Its stderr ends: ${child.lastWords}`;
  return new AgentFault(`The agent ${whatHappened}.${stderr}`);
}

export async function playOverStdio(
  seat: Seat,
  child: AgentProcess,
  silenceSeconds: number,
): Promise<void> {
  let message: object = {
    type: 'start',
    protocol: PROTOCOL_VERSION,
    briefing: seat.briefing,
    tools: toolDefinitions(),
  };
  for (;;) {
    const line = await within(silenceSeconds, child.exchange(message), seat.signal);
    if (line === LATE) {
      throw await fault(
        child,
        child.hasUnreadInput
          ? `did not read its stdin for ${silenceSeconds} seconds`
          : `made no call for ${silenceSeconds} seconds (a call must end in a newline, and be flushed)`,
      );
    }
    if (!line) {
      const ending = await within(GRACE_SECONDS, child.ending, seat.signal);
      const how = ending === LATE ? 'closed its stdout' : ending;
      throw await fault(child, `${how} before the episode ended`);
    }
    const result = await answer(seat, line);
    message = { type: 'result', ...result };
    if (endsEpisode(result)) break;
  }
  child.conclude([message, { type: 'end' }]);
  await within(GRACE_SECONDS, child.ending);
}
