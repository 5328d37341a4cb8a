// What `run` and `resume` do alike: show progress, heed Ctrl-C, and end with the report.
import { availableParallelism } from 'node:os';
import { modelOf, trackOf, type Halt, type PlayOptions, type Registration } from '#evaluation';
import type { CorpusOptions } from './chosen/corpus.js';
import { retirementCheck, type RegistryOptions } from './chosen/instances.js';
import { report } from './commands/report.js';
import { EXIT } from './exit-codes.js';
import { takeOverInterruption } from './interruption.js';
import { printProgress, type OutputOptions } from './output.js';
import { showProgress } from './progress.js';
import { commandLine } from './text/suggestions.js';

/** A model waits on its provider, not on a core, and a provider limits requests. */
const MODEL_CONCURRENCY = 4;

const BEFORE_RESUMING: Record<Exclude<Halt['cause'], 'retired'>, string> = {
  interrupted: 'To go on',
  budget: 'To go on, add a higher --campaign-*-limit, or "none", to',
  quota: 'Once the account has credit again',
};

export interface PlayingOptions extends CorpusOptions, OutputOptions, RegistryOptions {
  concurrency?: number;
}

function resumeCommand(dir: string, { corpus, registry, trust = [] }: PlayingOptions): string {
  return commandLine(
    'resume',
    dir,
    ...(corpus === undefined ? [] : ['--corpus', corpus]),
    ...(registry === undefined ? [] : ['--registry', registry]),
    ...trust.flatMap((keyFile) => ['--trust', keyFile]),
  );
}

export async function playAndReport(
  dir: string,
  registration: Registration,
  options: PlayingOptions,
  play: (options: PlayOptions) => Promise<Halt | null>,
): Promise<void> {
  const { agent, instances } = registration;
  if (instances === 'protected' && trackOf(agent) === 'unisolated') {
    printProgress('This agent is not isolated, so it could read the secret seeds.');
  }
  const isRetired = await retirementCheck(options);
  const cancel = takeOverInterruption();
  const usual = modelOf(agent) ? MODEL_CONCURRENCY : availableParallelism();
  const concurrency = options.concurrency ?? usual;
  const { stop, ...progress } = showProgress(registration);
  const halt = await play({ concurrency, cancel, isRetired, ...progress }).finally(stop);

  report(dir, options);
  if (halt?.cause === 'retired') {
    printProgress(`${halt.reason}\nThis campaign cannot be resumed. Run a new one.`);
  } else if (halt) {
    printProgress(`${halt.reason}\n${BEFORE_RESUMING[halt.cause]}: ${resumeCommand(dir, options)}`);
  }
  if (cancel.aborted) process.exitCode = EXIT.interrupted;
}
