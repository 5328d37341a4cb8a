// `worldseq mcp`. Stdout belongs to the protocol, and the process ends when stdin does.
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { InputError } from '#protocol';
import type { CorpusOptions } from '../chosen/corpus.js';
import { chosenPlayer } from '../chosen/service.js';
import { servedPlayer } from '../mcp/served-player.js';
import { mcpServerFor } from '../mcp/server.js';
import type { Player } from '../mcp/tools.js';
import { printProgress } from '../output.js';
import { sealedText } from '../text/mcp.js';

interface McpOptions extends CorpusOptions {
  url?: string;
  output?: string;
  seed?: number;
  turnLimit?: number;
}

async function playerFor(id: string | undefined, options: McpOptions): Promise<Player> {
  const { url, output: dir, seed, turnLimit } = options;
  if (url !== undefined) {
    if (id === undefined) return servedPlayer(chosenPlayer(url));
    throw new InputError('A served episode has its task already. Give a task or --url, not both.');
  }
  if (dir === undefined)
    throw new InputError("Give the episode's folder with -o, or a served episode with --url.");
  // Only a local episode needs the engine and a corpus.
  const { localPlayer } = await import('../mcp/local-player.js');
  const { chosenTask } = await import('../chosen/corpus.js');
  const task = id === undefined ? undefined : chosenTask(id, options);
  return localPlayer({ dir, task, seed, turnLimit }, (result) => printProgress(sealedText(result)));
}

export async function serveMcp(id: string | undefined, options: McpOptions): Promise<void> {
  const player = await playerFor(id, options);
  serveStdio(() => mcpServerFor(player), { onerror: ({ message }) => printProgress(message) });
}
