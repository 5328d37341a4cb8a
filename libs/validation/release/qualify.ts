// Qualifies a corpus for release. The checks run from the quickest, the first to fail ends them, and
// nothing in the corpus is written unless all hold.
import { setMaxListeners } from 'node:events';
import { join } from 'node:path';
import { checkCorpus, describeProblem, readCorpus, type Corpus } from '#catalog';
import type { Check } from '#records';
import { sum } from '#statistics';
import { admit, type AdmissionOptions } from '../admission/admit.js';
import { admissionFolderName, isAdmission, readAdmission } from '../admission/folder.js';
import { inventoryOf, type Inventory } from '../admission/inventory.js';
import { receiptProblems, retentionProblems, type Receipt } from '../admission/receipt.js';
import { unitsOf } from '../admission/task-run.js';
import { searchDoubts } from '../admission/verdict.js';
import { checkReferenceCases } from '../reference-cases/check.js';
import { admissionResults } from '../survey/admission-results.js';
import { calibrationOf, calibrationProblems } from '../survey/calibration.js';
import { FinishedWork, type WorkCount } from '../survey/finished-work.js';
import { writeResults, writeSurveyFiles } from '../survey/results-files.js';
import { measureSurvey, type Surveying } from '../survey/survey.js';
import { buildReport, type Reporting } from './build-report.js';
import type { ReleaseReport } from './report.js';

type Admitting = Pick<AdmissionOptions, 'key' | 'onProgress' | 'onJudged'>;

export interface QualifyOptions extends Admitting, Surveying, Reporting {
  corpusDir: string;
  /** Holds a folder for each admission, and the finished work that they share. */
  runsDir: string;
  onChecked?: (check: Check) => void;
}

export interface Qualification {
  ok: boolean;
  /** Those that were reached. */
  checks: Check[];
  /** The admission's folder, with its receipt and witnesses. */
  admission: string | null;
  work: WorkCount;
  files: string[];
  report: ReleaseReport | null;
}

function corpusProblems(dir: string): string[] {
  const { problems, counts } = checkCorpus(dir);
  if (problems.length === 0 && counts.tasks === 0) return ['The corpus has no task. Add one.'];
  return problems.map(describeProblem);
}

function evidenceProblems({ cases }: Corpus): string[] {
  return checkReferenceCases(cases)
    .cases.filter(({ ok }) => !ok)
    .map(({ id }) => `The reference case ${id} fails. \`worldseq evidence check\` shows how.`);
}

function tuningProblems(inventory: Inventory): string[] {
  return inventory.tasks.flatMap((task) =>
    searchDoubts(inventory, task).map((doubt) => `${task.id}: ${doubt}`),
  );
}

function admissionProblems({ tasks }: Receipt, dir: string): string[] {
  return tasks.flatMap(({ id, verdict, gates, doubts }) => {
    if (verdict === 'admitted') return [];
    const failures = gates.flatMap(({ name, status, summary, offence }) =>
      status === 'failed'
        ? `${name}: ${summary}${offence ? ` See ${join(dir, offence.journal)}` : ''}`
        : [],
    );
    return [...failures, ...doubts].map((reason) => `${id} is ${verdict}. ${reason}`);
  });
}

/** Running a finished admission again would only read all its witnesses back, which takes long. */
function isAdmitted(inventory: Inventory, dir: string): boolean {
  const receipt = isAdmission(dir) ? readAdmission(dir).receipt : null;
  if (!receipt?.tasks.every(({ verdict }) => verdict === 'admitted')) return false;
  return (
    receiptProblems(inventory, receipt).length + retentionProblems(inventory, receipt).length === 0
  );
}

export async function qualify(options: QualifyOptions): Promise<Qualification> {
  const { corpusDir, runsDir, cancel } = options;
  if (cancel) setMaxListeners(0, cancel);
  const workDir = join(runsDir, 'work');
  const finished = new FinishedWork(workDir);
  const checks: Check[] = [];
  const holds = (name: string, problems: string[]) => {
    const check = { name, ok: problems.length === 0, problems };
    checks.push(check);
    options.onChecked?.(check);
    return check.ok;
  };
  const work = finished.count;
  const failed = { ok: false, checks, admission: null, work, files: [], report: null };

  if (!holds('corpus', corpusProblems(corpusDir))) return failed;
  const corpus = readCorpus(corpusDir);
  if (!holds('evidence', evidenceProblems(corpus))) return failed;
  const inventory = inventoryOf({ tasks: corpus.tasks });
  if (!holds('tuning', tuningProblems(inventory))) return failed;

  const dir = join(runsDir, admissionFolderName(inventory, options.key));
  const admitted = isAdmitted(inventory, dir)
    ? undefined
    : await admit(inventory, corpus.tasks, { ...options, dir, workDir });
  Object.assign(
    work,
    admitted?.work ?? { reused: sum(inventory.tasks.map((task) => unitsOf(inventory, task))) },
  );
  const stopped = { ...failed, admission: dir };
  if (!holds('admission', admitted ? admissionProblems(admitted.receipt, dir) : [])) return stopped;

  const survey = await measureSurvey(corpus, finished, options);
  if (!holds('survey', calibrationProblems(calibrationOf(corpus, survey)))) return stopped;

  const report = await buildReport(corpus, dir, finished, options);
  const files = [
    ...writeSurveyFiles(corpus, admissionResults(dir, corpus), survey),
    writeResults(corpus, 'reproducibility', report),
  ];
  return { ...stopped, ok: true, files, report };
}
