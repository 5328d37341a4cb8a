// A trial's worker thread. A search plays one world thousands of times, so the world comes as text,
// which costs the sender almost nothing, and is parsed only when it changes.
import type { Spec } from '#records';
import * as trials from './trials.js';

export type Jobs = Pick<typeof trials, 'tryOut' | 'blind' | 'standing'>;

interface Order {
  job: keyof Jobs;
  specText: string;
  terms: object;
}

let last: { text: string; spec: Spec } | undefined;

export function play({ job, specText, terms }: Order): unknown {
  if (last?.text !== specText) last = { text: specText, spec: JSON.parse(specText) as Spec };
  // The pool has checked that the terms are this job's.
  return (trials[job] as (input: object) => unknown)({ ...terms, spec: last.spec });
}
