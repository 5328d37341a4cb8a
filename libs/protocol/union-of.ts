// A union of tagged objects, from a list that is assembled at run time.
import { z } from 'zod';

export function unionOf<Option extends z.ZodObject>(options: readonly Option[]) {
  const [first, ...rest] = options;
  if (!first) throw new Error('A union needs at least one option.');
  return z.discriminatedUnion('type', [first, ...rest]);
}
