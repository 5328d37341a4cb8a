// A score as it is shown, from the parts per million in which it is sealed.
import { PPM } from '#protocol';
import type { Assessment } from '#records';

/** Idle scores 0 and the reference 1. Null where the reference does not beat idle. */
export function scoreOf({ scorePpm }: Pick<Assessment, 'scorePpm'>): number | null {
  return scorePpm === null ? null : scorePpm / PPM;
}
