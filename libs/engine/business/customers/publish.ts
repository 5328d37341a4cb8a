// The notice that a batch's size or price has changed.
import type { NoticeOf } from '#protocol';
import type { Reading } from '../../kernel/mechanism.js';
import { batchOf } from './state.js';

type Changed = Extract<NoticeOf<'customers'>, { type: 'batch-changed' }>;

export function batchChanged(
  { state }: Reading,
  batch: string,
  change: Changed['change'],
): Changed {
  const { customers, seats, unitCents, renewsDay } = batchOf(state.customers, batch);
  const { day } = state;
  return { batch, change, customers, day, renewsDay, seats, type: 'batch-changed', unitCents };
}
