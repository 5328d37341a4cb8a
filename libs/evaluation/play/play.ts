// An episode played one call at a time, each call by a process of its own.
import { instanceOf, type Task } from '#catalog';
import { PPM, type Briefing, type ToolError, type ToolResult } from '#protocol';
import type { Assessment, Ending } from '#records';
import { defaultTurnLimit, Episode, FileStore } from '#runtime';
import { statusOfSeal } from '../attempt.js';
import { baselinesOf } from '../baselines.js';
import { makeOutputFolder, requireUnusedFolder } from '../output-folder.js';
import { briefingOf } from '../seat/host-agent.js';
import { appendToTranscript, callLine, unreadLine } from '../seat/transcript.js';
import { PlayFolder } from './play-folder.js';

export interface PlayResult {
  status: ReturnType<typeof statusOfSeal>;
  track: 'unisolated';
  score: number | null;
  assessment: Assessment;
  journalHash: string;
  journal: string;
}

/** `result` is there on the call that seals the episode. */
export type PlayAnswer = ToolResult & { turnsLeft: number; result?: PlayResult };

const OVER: PlayAnswer = {
  ok: false,
  error: { code: 'closed', message: 'The episode is over. Start another in a new folder.' },
  turnsLeft: 0,
};

export async function startPlay(
  dir: string,
  task: Task,
  seed: number,
  turnLimit = defaultTurnLimit(task.spec),
): Promise<Briefing> {
  requireUnusedFolder(dir);
  const instance = { ...instanceOf(task, seed), baselines: await baselinesOf(task, seed) };
  const episode = await PlayFolder.create(
    makeOutputFolder(dir),
    { task: task.id, turnLimit },
    (path) => Episode.open(instance, new FileStore(path), { turnLimit }),
  );
  return briefingOf(episode);
}

function restore({ openJournal, ticket }: PlayFolder): Promise<Episode> {
  return Episode.restore(new FileStore(openJournal), { turnLimit: ticket.turnLimit });
}

async function seal(folder: PlayFolder, episode: Episode, reason: Ending): Promise<PlayResult> {
  const { seal, journalHash } = await episode.close(reason);
  folder.publishJournal();
  const { assessment } = seal;
  return {
    status: statusOfSeal(seal),
    track: folder.ticket.track,
    score: assessment.scorePpm === null ? null : assessment.scorePpm / PPM,
    assessment,
    journalHash,
    journal: folder.sealedJournal,
  };
}

function readInput(text: string): { input: unknown } | { error: ToolError } {
  try {
    return { input: JSON.parse(text) };
  } catch {
    const message = `The input is not JSON. Put it in single quotes, as in '{"days":7}'.`;
    return { error: { code: 'unreadable', message } };
  }
}

/** Takes one turn, whether or not the call can be read. The episode is sealed as soon as it ends. */
export function playCall(dir: string, tool: string, inputText: string): Promise<PlayAnswer> {
  return PlayFolder.use(dir, async (folder) => {
    if (folder.isSealed) return OVER;
    const episode = await restore(folder);
    const isOver = () => episode.status !== 'open' || folder.turns >= folder.ticket.turnLimit;
    // The last call's process may have been killed before it could seal.
    if (isOver()) return { ...OVER, result: await seal(folder, episode, 'budget') };

    const turn = ++folder.turns;
    const read = readInput(inputText);
    const answer: ToolResult =
      'input' in read ? await episode.call(tool, read.input) : { ok: false, error: read.error };
    appendToTranscript(
      folder.transcript,
      'input' in read
        ? callLine(turn, tool, read.input, answer)
        : unreadLine(turn, inputText, answer),
    );
    const turnsLeft = folder.ticket.turnLimit - turn;
    if (!isOver()) return { ...answer, turnsLeft };
    return { ...answer, turnsLeft, result: await seal(folder, episode, 'budget') };
  });
}

/** Gives up: the episode is sealed unfinished, and fails. */
export function closePlay(dir: string): Promise<PlayAnswer> {
  return PlayFolder.use(dir, async (folder) => {
    if (folder.isSealed) return OVER;
    const episode = await restore(folder);
    const output = { day: episode.day, status: 'closed' };
    return { ok: true, output, turnsLeft: 0, result: await seal(folder, episode, 'closed') };
  });
}
