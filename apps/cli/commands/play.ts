// `worldseq play`. Every turn is a process, so one of a served episode does not load the engine.
import type { PlayAnswer } from '#evaluation';
import { InputError } from '#protocol';
import type { CorpusOptions } from '../chosen/corpus.js';
import { chosenPlayer } from '../chosen/service.js';
import { EXIT } from '../exit-codes.js';
import { printResult, type OutputOptions } from '../output.js';
import { answerText, openingText } from '../text/play.js';

interface PlayOptions extends OutputOptions {
  output?: string;
  url?: string;
}

interface StartOptions extends PlayOptions, CorpusOptions {
  seed: number;
  turnLimit?: number;
}

function folderOf({ output, url }: PlayOptions): string {
  if (output !== undefined) return output;
  throw new InputError(
    url === undefined
      ? "Give the episode's folder with -o (--output), or a served episode with --url."
      : 'A served episode is opened and closed by its operator. Begin with "play briefing --url".',
  );
}

async function localCall(dir: string, tool: string, text: string): Promise<PlayAnswer> {
  const { playCall } = await import('#evaluation');
  return playCall(dir, tool, text);
}

async function servedCall(url: string, tool: string, text: string): Promise<PlayAnswer> {
  const player = chosenPlayer(url);
  let input: unknown;
  try {
    input = JSON.parse(text);
  } catch {
    // Nothing is sent, so no turn is used.
  }
  const result =
    input === undefined
      ? ({ ok: false, error: (await import('#evaluation')).NOT_JSON } as const)
      : await player.call(tool, input);
  return { ...result, turnsLeft: (await player.episode()).turnsLeft };
}

function printAnswer(tool: string, answer: PlayAnswer, options: PlayOptions): void {
  printResult(options, answer, () => answerText(tool, answer, options.output ?? ''));
  if (!answer.ok || answer.result?.status === 'errored') process.exitCode = EXIT.failed;
}

export async function start(id: string, options: StartOptions): Promise<void> {
  const dir = folderOf(options);
  const { startPlay } = await import('#evaluation');
  const { chosenTask } = await import('../chosen/corpus.js');
  const briefing = await startPlay(dir, chosenTask(id, options), options.seed, options.turnLimit);
  const answer = { ok: true, output: briefing, turnsLeft: briefing.turnLimit };
  printResult(options, answer, () => openingText(briefing, dir));
}

export async function call(tool: string, input: string, options: PlayOptions): Promise<void> {
  const { url } = options;
  const answer =
    url === undefined ? localCall(folderOf(options), tool, input) : servedCall(url, tool, input);
  printAnswer(tool, await answer, options);
}

export async function close(options: PlayOptions): Promise<void> {
  const { closePlay } = await import('#evaluation');
  printAnswer('close', await closePlay(folderOf(options)), options);
}
