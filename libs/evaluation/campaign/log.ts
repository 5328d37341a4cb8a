// A campaign's log: its registration, then what happened, each line naming the hash of the one
// before. It is only ever appended to, and every result is a fold of it.
import { appendFileSync, chmodSync, existsSync, readFileSync } from 'node:fs';
import { statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { sha256 } from '#integrity';
import { InputError } from '#protocol';
import { hash } from '#records';
import { attemptFolderName } from '../attempt-files.js';
import { attemptOutcomeSchema } from '../attempt.js';
import { yardsticksSchema } from '../baselines.js';
import { budgetsSchema } from '../budgets/budgets.js';
import { parseJson, parseLines, readWholeLines } from '../json-lines.js';
import { modesOf } from '../output-folder.js';
import { executionSchema } from './execution.js';
import {
  caseKey,
  caseName,
  instanceKey,
  registrationSchema,
  type CaseKey,
  type Registration,
} from './registration.js';

export const LOG_FILE = 'campaign.jsonl';
export const CASES_FOLDER = 'cases';

const link = { at: z.iso.datetime(), previous: hash };
const attemptKey = { ...caseKey.shape, attempt: z.int().min(1) };

const measured = z.object({
  kind: z.literal('measured'),
  ...instanceKey.shape,
  yardsticks: yardsticksSchema,
});
const started = z.object({ kind: z.literal('started'), ...attemptKey });
const ended = z.object({ kind: z.literal('ended'), ...attemptKey, outcome: attemptOutcomeSchema });
/** The campaign goes on, under these budgets and on this build and machine. */
const resumed = z.object({
  kind: z.literal('resumed'),
  campaignBudgets: budgetsSchema,
  execution: executionSchema,
});
/** Play stopped before every case had had its attempt. */
const stopped = z.object({
  kind: z.literal('stopped'),
  cause: z.enum(['interrupted', 'budget', 'quota', 'retired']),
  reason: z.string(),
});
export type LogEvent = z.infer<
  typeof measured | typeof started | typeof ended | typeof resumed | typeof stopped
>;
export type Halt = Omit<z.infer<typeof stopped>, 'kind'>;

/** Its witness is out, so no result on it can count. */
export function retirementOf(instance: string): Halt {
  return {
    cause: 'retired',
    reason: `The instance ${instance} was retired before its case ended.`,
  };
}

const lineSchema = z.discriminatedUnion('kind', [
  registrationSchema,
  measured.extend(link).strict(),
  started.extend(link).strict(),
  ended.extend(link).strict(),
  resumed.extend(link).strict(),
  stopped.extend(link).strict(),
]);

export interface CampaignHistory {
  registration: Registration;
  events: LogEvent[];
}

export type LoggedEvent = LogEvent & { at: string };

export interface LoggedHistory extends CampaignHistory {
  events: LoggedEvent[];
}

/** Relative to the campaign's folder, with forward slashes on every system. */
export function caseFolder(key: CaseKey): string {
  return `${CASES_FOLDER}/${caseName(key)}`;
}

export function attemptFolder(key: CaseKey, attempt: number): string {
  return `${caseFolder(key)}/${attemptFolderName(attempt)}`;
}

export function isCampaign(dir: string): boolean {
  return existsSync(join(dir, LOG_FILE));
}

/** `previous` is the hash of the log's last line. */
export function logLineOf(event: LoggedEvent, previous: string): string {
  return JSON.stringify({ ...event, previous });
}

/** `place` says where it came from, for the error. */
export function parseLogLine(line: string, place: string) {
  return parseJson(line, lineSchema, place);
}

/** Fails if the folder has a log already. A protected campaign's is closed to other users. */
export function beginLog(dir: string, { instances }: Registration, line: string): void {
  const isProtected = instances === 'protected';
  const { file, folder } = modesOf(isProtected);
  if (isProtected) chmodSync(dir, folder);
  writeFileSync(join(dir, LOG_FILE), `${line}\n`, { flag: 'wx', mode: file });
}

/** For the holder of the folder's lock. A last line that a crash cut short is dropped. */
export function reopenLog(dir: string): {
  history: LoggedHistory;
  lastHash: string;
  bytes: number;
} {
  const history = readSoundLog(dir);
  const path = join(dir, LOG_FILE);
  const bytes = readFileSync(path).lastIndexOf('\n') + 1;
  truncateSync(path, bytes);
  return { history, lastHash: sha256(readWholeLines(path).at(-1) ?? ''), bytes };
}

export class CampaignLog {
  private constructor(
    readonly dir: string,
    readonly registration: Registration,
    private lastHash: string,
    private bytes: number,
  ) {}

  static register(dir: string, registration: Registration): CampaignLog {
    const line = JSON.stringify(registration);
    beginLog(dir, registration, line);
    return new CampaignLog(dir, registration, sha256(line), Buffer.byteLength(line) + 1);
  }

  static reopen(dir: string): { log: CampaignLog; history: LoggedHistory } {
    const { history, lastHash, bytes } = reopenLog(dir);
    return { log: new CampaignLog(dir, history.registration, lastHash, bytes), history };
  }

  append(event: LogEvent): LoggedEvent {
    const path = join(this.dir, LOG_FILE);
    // The lock does not hold against a process that took over while this one was suspended.
    if (statSync(path).size !== this.bytes) {
      throw new Error(`Something else has written to ${path}, so this process has stopped.`);
    }
    const logged = { ...event, at: new Date().toISOString() };
    const line = logLineOf(logged, this.lastHash);
    appendFileSync(path, `${line}\n`);
    this.lastHash = sha256(line);
    this.bytes += Buffer.byteLength(line) + 1;
    return logged;
  }
}

/** `unlinkedLines` numbers the lines that do not name the hash of the line before them. */
export function readLog(dir: string): LoggedHistory & { unlinkedLines: number[] } {
  if (!isCampaign(dir)) {
    throw new InputError(
      `${dir} is not a campaign: it has no ${LOG_FILE}. Give a folder that "worldseq run" made.`,
    );
  }
  const path = join(dir, LOG_FILE);
  return parseLog(readWholeLines(path), path);
}

/** `path` says where the lines came from, for an error. */
export function parseLog(lines: readonly string[], path: string): ReturnType<typeof readLog> {
  const [registration, ...rest] = parseLines(lines, lineSchema, path);
  const events = rest.filter((entry) => entry.kind !== 'registration');
  if (registration?.kind !== 'registration' || events.length < rest.length) {
    throw new InputError(
      `${path} must have one registration, on its first line. Restore the file from a copy.`,
    );
  }
  const unlinkedLines = events.flatMap(({ previous }, index) =>
    previous === sha256(lines[index] ?? '') ? [] : [index + 2],
  );
  return { registration, events, unlinkedLines };
}

/** For going on with a campaign, which a log that has been edited cannot do. */
export function readSoundLog(dir: string): LoggedHistory {
  const { unlinkedLines, ...history } = readLog(dir);
  if (unlinkedLines.length === 0) return history;
  throw new InputError(
    `Line ${unlinkedLines[0]} of ${join(dir, LOG_FILE)} does not follow from the line before, so the log has been changed. Restore the file from a copy.`,
  );
}
