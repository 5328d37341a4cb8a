// The events of a journal's line. They depend on that line alone, so they come out the same, ids
// and all, whenever it is read and however the lines are batched.
import { z } from 'zod';
import { scoreOf } from '#evaluation';
import { sha256 } from '#integrity';
import { count } from '#protocol';
import type { Commit, Header, Seal } from '#records';
import { uuidOf } from '../uuid-of.js';

/** Data over this is cut into parts, so that no append nears EventStoreDB's limit. */
export const PART_BYTES = 500_000;

export type RelayMode = 'public' | 'private';

export interface RelayedEpisode {
  id: string;
  agent: string | null;
  campaign: string | null;
  /** The opaque id of a protected instance. */
  instance: string | null;
}

/** An event's metadata. `position` is its line's, with the header at 0. */
export const placeSchema = z.object({ position: count, part: count, parts: count });
export type Place = z.infer<typeof placeSchema>;

export interface RelayEvent {
  id: string;
  type: string;
  metadata: Place;
  /** JSON, or one part of its UTF-8. */
  data: Record<string, unknown> | Uint8Array;
  bytes: number;
}

type JournalRecord = Header | Commit | Seal;

/** Each mode has streams of its own, so a change of mode mixes nothing. */
export function streamNameOf(mode: RelayMode, episode: string): string {
  return `worldseq_${mode}-${episode}`;
}

function aggregatesOf({ assessment }: Seal, line: string) {
  return { passed: assessment.passed, score: scoreOf(assessment), journalHash: sha256(line) };
}

function protectedData(episode: RelayedEpisode, record: JournalRecord, line: string) {
  const { agent, campaign, instance } = episode;
  if (record.kind === 'header') return { instances: 'protected', instance, agent, campaign };
  return record.kind === 'seal' ? aggregatesOf(record, line) : undefined;
}

/** Built field by field. A goal's target is left out, since it is a share of a baseline. */
function publicData({ agent, campaign }: RelayedEpisode, record: JournalRecord, line: string) {
  if (record.kind === 'header') {
    const { task, company, startDate, horizonDays } = record.spec;
    const world = { task: task.id, company: company.id, startDate, horizonDays };
    return { instances: 'development', agent, campaign, ...world, sourceHash: record.sourceHash };
  }
  if (record.kind === 'seal') {
    const { ending, days, valueCents } = record.assessment;
    return { ...aggregatesOf(record, line), ending, days, valueCents };
  }
  const { revision, command, outcome, day, notices } = record;
  // The run-off, which closing plays, is shown to no player.
  if (command.type === 'close') return { revision, command };
  return { revision, command, outcome, day, notices };
}

export function eventsOf(
  mode: RelayMode,
  episode: RelayedEpisode,
  position: number,
  line: string,
): RelayEvent[] {
  // The service wrote the line itself. `ownRecords` would load the whole engine into this thread.
  const record = JSON.parse(line) as JournalRecord;
  const shown = episode.instance === null ? publicData : protectedData;
  const isWhole = mode === 'private' && episode.instance === null;
  const data = isWhole ? record : shown(episode, record, line);
  if (!data) return [];
  const bytes = Buffer.from(JSON.stringify(data));
  const parts = Math.ceil(bytes.length / PART_BYTES);
  // The content is in the id, since EventStoreDB compares nothing else.
  const name = [streamNameOf(mode, episode.id), position, sha256(bytes)].join();
  return Array.from({ length: parts }, (_, part) => {
    const cut = bytes.subarray(part * PART_BYTES, (part + 1) * PART_BYTES);
    return {
      id: uuidOf(`${name},${part}`),
      type: parts === 1 ? record.kind : `${record.kind}-part`,
      metadata: { position, part, parts },
      data: parts === 1 ? data : cut,
      bytes: cut.length,
    };
  });
}
