// A call by a scripted agent that has no reason to be refused, with its answer typed.
import {
  AgentFault,
  toolOutputs,
  type Seat,
  type ToolInput,
  type ToolName,
  type ToolOutput,
} from '#protocol';

export async function expectOutput<Name extends ToolName>(
  seat: Seat,
  tool: Name,
  input: ToolInput<Name>,
): Promise<ToolOutput<Name>> {
  const result = await seat.call(tool, input);
  if (!result.ok) throw new AgentFault(`${tool} was refused: ${result.error.message}`);
  return toolOutputs[tool].parse(result.output) as ToolOutput<Name>;
}
