// `worldseq admit`
import { join } from 'node:path';
import { readPrivateKey } from '#integrity';
import {
  admissionFolderName,
  admit as admitTasks,
  inventoryOf,
  type ServiceChoice,
} from '#validation';
import { admitting, type AdmittingOptions } from '../admitting.js';
import { chosenTasks, type CorpusOptions } from '../chosen/corpus.js';
import { chosenAdmissions } from '../chosen/service.js';
import { EXIT } from '../exit-codes.js';
import { printProgress, printResult } from '../output.js';
import { judgementText, publicationText } from '../text/admission.js';
import { bullets, paragraphs } from '../text/layout.js';
import { counted } from '../text/numbers.js';

const DEFAULT_FOLDER = join('runs', 'admission');
const DEVELOPMENT =
  'These are development instances: their worlds, seeds and reference policy are open.';
const OWN_KEY =
  'This admission is signed by a key made in its own folder, which nobody else trusts. To sign as yourself, give --key.';

interface AdmitOptions extends AdmittingOptions, CorpusOptions {
  seeds?: number[];
  freshSeeds?: number;
  output?: string;
  key?: string;
  server?: string;
}

function serviceAt(url: string): ServiceChoice {
  const meanwhile = 'The plays go on and are kept, but no task is admitted without the service.';
  return {
    client: chosenAdmissions(url),
    onAway: (problem) => printProgress(`${problem} ${meanwhile}`),
  };
}

export async function admit(names: string[], options: AdmitOptions): Promise<void> {
  const tasks = chosenTasks(names, options);
  const key = options.key === undefined ? undefined : readPrivateKey(options.key);
  const service = options.server === undefined ? undefined : serviceAt(options.server);
  const inventory = inventoryOf({ tasks, seeds: options.seeds, freshSeeds: options.freshSeeds });
  const dir = options.output ?? join(DEFAULT_FOLDER, admissionFolderName(inventory, key));
  // Finished trials are shared, so a change to one task does not cost the others theirs.
  const workDir = join(options.output ?? DEFAULT_FOLDER, 'work');

  const admission = await admitting(options, (running) => {
    printProgress(`Admitting ${counted(tasks.length, 'task')} in ${dir}`);
    return admitTasks(inventory, tasks, { ...running, dir, workDir, key, service });
  });
  if (!admission) return;
  const { receipt, work, telemetry, publication } = admission;
  const judgements = receipt.tasks.map(({ measured, ...judgement }) => judgement);
  const notes = [
    DEVELOPMENT,
    ...(key ? [] : [OWN_KEY]),
    ...(telemetry.problem === null
      ? []
      : [`Some frames or heartbeats were not kept. ${telemetry.problem}`]),
    ...(publication ? [publicationText(publication)] : []),
  ];
  const result = {
    dir,
    instances: inventory.instances,
    tasks: judgements,
    work,
    publication,
    notes,
  };
  printResult(options, result, () =>
    paragraphs(
      ...judgements.map((judgement) => judgementText(judgement, dir)),
      `The receipt, with every control's results: ${join(dir, 'receipt.json')}`,
      bullets(notes),
    ),
  );
  const isAdmitted = judgements.every(({ verdict }) => verdict === 'admitted');
  if (!isAdmitted || publication?.problem) process.exitCode = EXIT.failed;
}
