// The commands and their options. A command's code loads only when it runs.
import { Command } from 'commander';
import { packageVersion } from '../../libs/evaluation/package-version.js';
import { variablesIn } from './env-file.js';
import { addAdmit, addInstances } from './options/admission.js';
import { addCorpus, addEvidence, addTasks, addTune } from './options/corpus.js';
import { addImport } from './options/import.js';
import { addKeys } from './options/keys.js';
import { addMcp } from './options/mcp.js';
import { addPlay } from './options/play.js';
import { addRelease } from './options/release.js';
import { addResults } from './options/results.js';
import { addReview } from './options/review.js';
import { addResume, addRun } from './options/run.js';
import { addServe, addTokens } from './options/service.js';
import { addSubmit } from './options/submit.js';
import { addVerify } from './options/verify.js';
import { addView } from './options/view.js';
import { addWorker } from './options/worker.js';

const EXAMPLES = `
Examples:
  worldseq tasks
  worldseq run smoke -a reference
  worldseq run crisis -m PROVIDER/MODEL --seeds 1-8 -o runs/first
  worldseq verify runs/first

Exit codes: 0 done, 1 a check failed or a case did not finish, 2 bad input, 130 interrupted.`;

export function buildProgram(): Command {
  const program = new Command('worldseq')
    .description('Evaluates how AI agents plan and replan as the CEO of a simulated SaaS company.')
    .version(packageVersion())
    .option('--json', 'print the result as one JSON document')
    .option('--corpus <dir>', 'use this corpus instead of the built-in one')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => undefined })
    .addHelpText('after', EXAMPLES)
    .exitOverride()
    .hook('preAction', async () => {
      for (const [name, value] of Object.entries(await variablesIn('.env'))) {
        process.env[name] ??= value;
      }
    });
  for (const add of [
    addTasks,
    addRun,
    addResume,
    addResults,
    addReview,
    addVerify,
    addSubmit,
    addPlay,
    addMcp,
    addView,
    addServe,
    addWorker,
    addTokens,
    addCorpus,
    addTune,
    addAdmit,
    addRelease,
    addInstances,
    addImport,
    addEvidence,
    addKeys,
  ])
    add(program);
  return program;
}
