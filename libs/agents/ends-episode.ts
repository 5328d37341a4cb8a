import { z } from 'zod';
import type { ToolResult } from '#protocol';

const closed = z.object({ status: z.literal('closed') });

/** Whether a result shows that there is nothing left to play. */
export function endsEpisode(result: ToolResult): boolean {
  return result.ok ? closed.safeParse(result.output).success : result.error.code === 'closed';
}
