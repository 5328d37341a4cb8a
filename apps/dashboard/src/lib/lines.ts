// The lines of a transcript, told apart by their tool. No schema is loaded into the page, so a call
// that was answered is believed to have its tool's shapes.
import type { TranscriptPage } from '#client';
import type { Observation, ToolInput, ToolName, ToolOutput } from '#protocol';

/** `day` is the one on which it was said, and `place` counts from 0. */
export type Line = TranscriptPage['items'][number] & { day: number; place: number };
export type Call = Extract<Line, { type: 'call' }>;

export function isAnswered<Name extends ToolName>(
  line: Line,
  tool: Name,
): line is Call & { ok: true; input: ToolInput<Name>; output: ToolOutput<Name> } {
  return line.type === 'call' && line.ok && line.tool === tool;
}

/** Whether its input passed the tool's schema, whatever the business then said. */
export function isWellFormed<Name extends ToolName>(
  line: Line,
  tool: Name,
): line is Call & { input: ToolInput<Name> } {
  return line.type === 'call' && line.tool === tool && (line.ok || line.error.code === 'refused');
}

export function observationsIn(lines: readonly Line[]): Observation[] {
  return lines.flatMap((line) => {
    if (isAnswered(line, 'observe')) return line.output;
    return isAnswered(line, 'advance') ? line.output.observation : [];
  });
}
