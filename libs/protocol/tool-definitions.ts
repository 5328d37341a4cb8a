// The tools as outside agents are told of them: a name, a description and a JSON Schema.
import { z } from 'zod';
import { toolInputs, type ToolName } from './tool-inputs.js';

export interface ToolDefinition {
  name: ToolName;
  description: string;
  inputSchema: z.core.JSONSchema.JSONSchema;
}

const descriptions: Record<ToolName, string> = {
  briefing: 'Your role, rules, goals, the value formula, every lever and every table.',
  observe: "Today's key figures, progress on goals, open decisions and the latest notices.",
  query: 'One page of a public table, filtered, grouped, summed or ordered. Changes nothing.',
  commit: 'Makes commitments: all are applied, or none. Takes no simulated time.',
  advance:
    'Lets 1 to 90 days pass under your standing orders. Stops early at an urgent notice, a wake-up condition or the horizon.',
};

export function isToolName(name: string): name is ToolName {
  return Object.hasOwn(toolInputs, name);
}

export function toolDefinitions(): ToolDefinition[] {
  return Object.keys(toolInputs)
    .filter(isToolName)
    .map((name) => ({
      name,
      description: descriptions[name],
      inputSchema: z.toJSONSchema(toolInputs[name], { target: 'draft-7', io: 'input' }),
    }));
}
