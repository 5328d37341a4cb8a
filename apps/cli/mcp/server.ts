// An MCP server for one episode. The SDK speaks whichever revision of the protocol a client opens with.
import { McpServer } from '@modelcontextprotocol/server';
import pLimit from 'p-limit';
import { toolDefinitions } from '#protocol';
import { packageVersion } from '../../../libs/evaluation/package-version.js';
import { INSTRUCTIONS } from '../text/mcp.js';
import { callWith, listingOf, resultOf, type Player } from './tools.js';

export function mcpServerFor(player: Player): McpServer {
  const version = packageVersion();
  const server = new McpServer({ name: 'worldseq', version }, { instructions: INSTRUCTIONS });
  // A model may send a commit and an advance together, and means them in that order.
  const inOrder = pLimit(1);
  for (const { name, description } of toolDefinitions()) {
    server.registerTool(name, { description, ...listingOf(name) }, (input, { mcpReq }) =>
      inOrder(async () => {
        mcpReq.signal.throwIfAborted();
        return resultOf(await callWith(player, name, input));
      }),
    );
  }
  return server;
}
