// The costly part of verifying a case: its journal is replayed and rescored, and whatever else the
// log and the transcript say of the play is worked out again from it.
import { isDeepStrictEqual } from 'node:util';
import type { Task } from '#catalog';
import { isToolName, parseCall, toolOutputs } from '#protocol';
import type { Check, Command, Header, Seal, Step } from '#records';
import { ownRecords, Rollout, verifyJournal } from '#runtime';
import type { AgentSpec } from '../agent-spec.js';
import { statusOfSeal, type AttemptOutcome } from '../attempt.js';
import { playRollout } from '../baselines.js';
import { controlAgent, type ControlName } from '../controls.js';
import { replanningGainOf } from '../replanning-gain.js';
import { withinCommands } from '../seat/earlier-turns.js';
import type { TranscriptLine } from '../seat/transcript.js';
import { Findings, same } from './findings.js';
import { transcriptOf, readLines, type StoredFile } from './stored-file.js';

/** A built-in agent, to be played again. */
export interface Rerun {
  name: ControlName;
  task: Task;
  repeat: number;
  turnLimit: number;
}

export interface CaseToReplay {
  journal: StoredFile;
  transcript: StoredFile | undefined;
  outcome: AttemptOutcome;
  agent: AgentSpec;
  rerun?: Rerun;
}

function commandsIn(steps: readonly Step[]): Command[] {
  return steps
    .map(({ command }) => command)
    .filter(({ type }) => type === 'commit' || type === 'advance');
}

function asks(line: TranscriptLine, { type, ...input }: Command): boolean {
  const call = line.type === 'call' && line.tool === type ? parseCall(type, line.input) : undefined;
  if (!call?.ok) return false;
  // Through JSON, as the journal's own copy went.
  const asked: unknown = JSON.parse(JSON.stringify({ ...call.output.input, preview: undefined }));
  return isDeepStrictEqual(asked, input);
}

function isTranscriptOf(commands: readonly Command[], transcript: TranscriptLine[]): boolean {
  let found = 0;
  for (const line of transcript) {
    const next = commands[found];
    if (next && asks(line, next)) found++;
  }
  return (
    found === commands.length && withinCommands(transcript, found).length === transcript.length
  );
}

/** Answers are not replayed, but the pages that show them rely on their shape. */
function fitsItsTool(line: TranscriptLine): boolean {
  if (line.type !== 'call' || (!line.ok && line.error.code !== 'refused')) return true;
  const tool = line.tool ?? '';
  if (!isToolName(tool) || !parseCall(tool, line.input).ok) return false;
  return !line.ok || toolOutputs[tool].safeParse(line.output).success;
}

/** Only a time limit can have cut a built-in agent short. */
async function isPlayOf(rerun: Rerun, header: Header, seal: Seal, commands: readonly Command[]) {
  const { name, task, repeat, turnLimit } = rerun;
  const rollout = new Rollout(task.spec, header.seed, { turnLimit });
  await playRollout(await controlAgent(name, task, header.seed, repeat), rollout);
  const own = commandsIn(rollout.steps);
  return same(seal.assessment.ending === 'budget' ? own.slice(0, commands.length) : own, commands);
}

export async function replayCase(played: CaseToReplay): Promise<Check[]> {
  const { outcome, agent, rerun } = played;
  const lines = readLines(played.journal);
  const { header, seal, journalHash, checks } = verifyJournal(lines);
  if (!header || checks.some(({ ok }) => !ok)) return checks;
  const findings = new Findings();
  for (const check of checks) findings.add(check);
  const isLogged = journalHash === outcome.sealed?.journalHash;
  findings.require('results', isLogged, 'The journal that was replayed is not the logged one.');
  const transcript = played.transcript ? transcriptOf(played.transcript) : [];
  findings.require(
    'transcript',
    transcript.every(fitsItsTool),
    'A call in the transcript has an input or an answer that its tool cannot have.',
  );
  if (!seal || statusOfSeal(seal) === 'errored') return findings.conclude().checks;

  const commits = ownRecords(lines).filter((record) => record.kind === 'commit');
  findings.require(
    'replanning-gain',
    replanningGainOf({ header, commits, seal }) === outcome.replanningGainCents,
    "The log's replanning gain is not the one that the journal gives.",
  );
  const commands = commandsIn(commits);
  if (agent.kind === 'remote') return findings.conclude().checks;

  findings.require(
    'transcript',
    isTranscriptOf(commands, transcript),
    "The transcript's commits and advances are not the journal's.",
  );
  findings.require(
    'agent',
    agent.kind !== 'model' ||
      commands.length === 0 ||
      transcript.some(({ type }) => type === 'reply'),
    'The registered agent is a model, and no model replied.',
  );
  if (rerun) {
    const problem = `The built-in agent ${rerun.name} does not give these commands.`;
    findings.require('agent', await isPlayOf(rerun, header, seal, commands), problem);
  }
  return findings.conclude().checks;
}
