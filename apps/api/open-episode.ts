// Opens a journalled episode in memory, with the header that a campaign would give it.
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { instanceOf, type Task as WholeTask } from '#catalog';
import { baselinesOf, MAX_TURNS } from '#evaluation';
import { grouped, InputError } from '#protocol';
import type { Baselines, Seed } from '#records';
import { defaultTurnLimit, Episode, MemoryStore } from '#runtime';
import { wholeTaskOf, type Task } from './tasks.js';

export interface EpisodeOptions {
  /** A whole number from 1, or 64 hexadecimal digits. */
  seed: number | string;
  /** Tool calls, refused ones included. By default, the task's own limit. */
  turnLimit?: number;
}

const turnLimitSchema = z.int().min(1).max(MAX_TURNS);

const BASELINES_KEPT = 10_000;
const measurements = new LRUCache<string, Promise<Baselines>>({ max: BASELINES_KEPT });

/** Baselines take several whole plays, and callers play one instance many times, often at once. */
function measureOnce(task: WholeTask, seed: Seed): Promise<Baselines> {
  const key = `${task.taskHash} ${seed}`;
  const measurement = measurements.get(key) ?? baselinesOf(task, seed);
  measurements.set(key, measurement);
  return measurement;
}

export async function openEpisode(task: Task, options: EpisodeOptions) {
  const whole = wholeTaskOf(task);
  const { seed, turnLimit = defaultTurnLimit(whole.spec) } = options;
  const instance = instanceOf(whole, seed);
  if (!turnLimitSchema.safeParse(turnLimit).success) {
    throw new InputError(`A turnLimit is a whole number from 1 to ${grouped(MAX_TURNS)}.`);
  }
  const baselines = await measureOnce(whole, seed);
  const store = new MemoryStore();
  const episode = await Episode.open({ ...instance, baselines }, store, { turnLimit });
  return { episode, lines: store.lines, turnLimit };
}
