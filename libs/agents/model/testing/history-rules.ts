// What every stand-in demands of a history, whatever its wire format.
import { createHash } from 'node:crypto';
import { demand, type Entry, type ReadRequest } from './dialect.js';

function checkResults(entries: readonly Entry[]): void {
  const waiting: string[] = [];
  let answering = false;
  for (const entry of entries) {
    if (entry.kind === 'result') {
      demand(waiting.shift() === entry.id, `The result ${entry.id} does not answer the next call`);
    } else if (answering || entry.kind === 'user') {
      demand(!waiting.length, `The call ${String(waiting[0])} has no result`);
    }
    if (entry.kind === 'call') waiting.push(entry.id);
    answering = entry.kind === 'result';
  }
  demand(!waiting.length, `The call ${String(waiting[0])} has no result`);
}

/**
 * Throws unless each call has its result, and each reply with calls has its reasoning, unchanged and
 * after the very prompt, tools and history that it was given for. Returns the next reply's signer.
 */
export function checkHistory({ system, tools, entries }: ReadRequest): (text: string) => string {
  checkResults(entries);
  const history = createHash('sha256').update(JSON.stringify([system, tools]));
  let before = history.copy();
  const sign = (text: string) => before.copy().update(text).digest('hex').slice(0, 32);
  let reply: Entry[] = [];
  for (const entry of entries) {
    history.update(JSON.stringify(entry));
    if (entry.kind === 'user' || entry.kind === 'result') {
      demand(reply.at(-1)?.kind !== 'reasoning', 'Reasoning must be followed by text or a call');
      [before, reply] = [history.copy(), []];
      continue;
    }
    if (entry.kind === 'reasoning') {
      demand(
        entry.signature === sign(entry.text),
        'Reasoning, or what came before it, has changed',
      );
    }
    if (entry.kind === 'call') {
      demand(
        reply.some(({ kind }) => kind === 'reasoning'),
        'A call came back without its reasoning',
      );
    }
    reply.push(entry);
  }
  before = history;
  return sign;
}
