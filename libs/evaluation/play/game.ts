// The rules of hand play: every call costs a turn, a keyed call applies once, and the end seals.
import { sha256 } from '#integrity';
import { parseCall, type ToolError, type ToolResult } from '#protocol';
import type { Assessment, Ending } from '#records';
import { Episode, FileStore } from '#runtime';
import { statusOfSeal } from '../attempt.js';
import { scoreOf } from '../report/score.js';
import { appendToTranscript, callLine, unreadLine } from '../seat/transcript.js';
import { Ledger, type Receipt } from './ledger.js';
import type { PlayFolder } from './play-folder.js';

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

export const OVER: PlayAnswer = {
  ok: false,
  error: { code: 'closed', message: 'The episode is over. Start another in a new folder.' },
  turnsLeft: 0,
};

const KEY_REUSED: ToolError = {
  code: 'invalid-input',
  field: 'idempotencyKey',
  message: 'idempotencyKey: This key was used for another call. Give each call its own.',
};

/** Parsing puts fields in order, and bounds the size. A malformed call is known by what is wrong with it. */
function hashOf(tool: string, input: unknown): string {
  return sha256(JSON.stringify(parseCall(tool, input)));
}

/** An episode with its ledger, in step with the files for as long as nobody else writes to them. */
export class Game {
  private constructor(
    private readonly folder: PlayFolder,
    private readonly episode: Episode,
    private readonly ledger: Ledger,
  ) {}

  static async restore(folder: PlayFolder): Promise<Game> {
    const { files, isSealed, ticket } = folder;
    const ledger = await Ledger.read(files);
    if (!isSealed) ledger.undoUnanswered();
    const options = { turnLimit: ticket.turnLimit };
    return new Game(folder, await Episode.restore(new FileStore(files.journal), options), ledger);
  }

  get isOver(): boolean {
    return this.episode.status !== 'open' || this.turnsLeft <= 0;
  }

  private get turnsLeft(): number {
    return this.folder.ticket.turnLimit - this.ledger.turns;
  }

  async call(tool: string, input: unknown, key?: string): Promise<PlayAnswer> {
    const callHash = hashOf(tool, input);
    const earlier = key === undefined ? undefined : this.ledger.receipt(key);
    if (earlier?.callHash === callHash) return this.concluded(earlier.answer);
    if (this.isOver) return this.tooLate();
    const answer: ToolResult = earlier
      ? { ok: false, error: KEY_REUSED }
      : await this.episode.call(tool, input);
    const receipt = key === undefined || earlier ? undefined : { key, callHash, answer };
    return this.spendTurn(answer, (turn) => callLine(turn, tool, input, answer), receipt);
  }

  reject(error: ToolError, received: string): Promise<PlayAnswer> {
    if (this.isOver) return this.tooLate();
    const answer = { ok: false, error } as const;
    return this.spendTurn(answer, (turn) => unreadLine(turn, received, answer));
  }

  async giveUp(): Promise<PlayAnswer> {
    const output = { day: this.episode.day, status: 'closed' };
    const result = await this.seal(this.isOver ? 'budget' : 'closed');
    return { ok: true, output, turnsLeft: 0, result };
  }

  /** The last call's process may have been killed before it could seal. */
  private async tooLate(): Promise<PlayAnswer> {
    return this.folder.isSealed ? OVER : { ...OVER, result: await this.seal('budget') };
  }

  private spendTurn(
    answer: ToolResult,
    describe: (turn: number) => ReturnType<typeof callLine>,
    receipt?: Receipt,
  ): Promise<PlayAnswer> {
    this.ledger.record(receipt);
    appendToTranscript(this.folder.transcript, describe(this.ledger.turns));
    return this.concluded(answer);
  }

  private async concluded(answer: ToolResult): Promise<PlayAnswer> {
    const told = { ...answer, turnsLeft: this.turnsLeft };
    return this.isOver ? { ...told, result: await this.seal('budget') } : told;
  }

  /** The world's own ending, where there is one, wins over `reason`. */
  private async seal(reason: Ending): Promise<PlayResult> {
    const { seal, journalHash } = await this.episode.close(reason);
    if (!this.folder.isSealed) this.folder.publish();
    const { assessment } = seal;
    return {
      status: statusOfSeal(seal),
      track: this.folder.ticket.track,
      score: scoreOf(assessment),
      assessment,
      journalHash,
      journal: this.folder.sealedJournal,
    };
  }
}
