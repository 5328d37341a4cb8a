// Making a list of commitments when some of them may be refused.
import { MAX_COMMITMENTS, type Commitment, type Seat, type ToolError } from '#protocol';

export interface Move {
  commitment: Commitment;
  /** Why it is made, for the rationale. */
  rule: string;
}

/** An amount beyond what is allowed means "as much as can be"; any other refusal drops the move. */
function mended(move: Move, field: string, { allowed }: ToolError): Move[] {
  const { commitment } = move;
  if (field !== 'amountCents' || !('amountCents' in commitment)) return [];
  if (!allowed || commitment.amountCents <= allowed.max) return [];
  return [{ ...move, commitment: { ...commitment, amountCents: allowed.max } }];
}

/** Commits the moves together, mending or dropping whichever is refused, until the rest pass. */
export async function make(seat: Seat, moves: readonly Move[]): Promise<void> {
  if (moves.length === 0) return;
  const together = moves.slice(0, MAX_COMMITMENTS);
  const result = await seat.call('commit', {
    commitments: together.map(({ commitment }) => commitment),
    rationale: `Playbook: ${[...new Set(together.map(({ rule }) => rule))].join(', ')}.`,
  });
  const [, place, field = ''] = result.ok ? [] : (result.error.field ?? '').split('.');
  const refused = together[Number(place)];
  if (result.ok || !refused) return make(seat, moves.slice(MAX_COMMITMENTS));
  return make(seat, moves.toSpliced(Number(place), 1, ...mended(refused, field, result.error)));
}
