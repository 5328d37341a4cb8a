// Why the last call of a tool did nothing.
import { Unreachable } from '@/api/clients';
import { RefusalText } from '@/components/call-text';
import { Alert } from '@/components/ui/alert';
import type { Tool } from './tool';

const NO_ANSWER =
  'The player listener did not answer. Send the same again: it will be applied only once.';

export function CallProblem({ tool: { result, error } }: { tool: Tool }) {
  if (error)
    return (
      <Alert variant="destructive">
        {error instanceof Unreachable ? NO_ANSWER : error.message}
      </Alert>
    );
  if (!result || result.ok) return null;
  return (
    <Alert variant="destructive">
      <RefusalText error={result.error} />
    </Alert>
  );
}
