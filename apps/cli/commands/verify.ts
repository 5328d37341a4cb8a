// `worldseq verify`
import type { Task } from '#catalog';
import { verifyPath, type Verification } from '#evaluation';
import { readPublicKey } from '#integrity';
import { isAdmission, verifyAdmission } from '#validation';
import { chosenCorpus, type CorpusOptions } from '../chosen-corpus.js';
import { EXIT } from '../exit-codes.js';
import { printResult, type OutputOptions } from '../output.js';
import { verificationText } from '../text/verification.js';

interface VerifyOptions extends CorpusOptions, OutputOptions {
  trust?: string[];
}

async function examine(path: string, tasks: Task[], trust: string[]): Promise<Verification> {
  const trustedKeys = trust.map(readPublicKey);
  if (isAdmission(path)) return verifyAdmission(path, tasks, trustedKeys);
  const found = await verifyPath(path, tasks);
  const unsigned = trust.length > 0 ? ['Nothing here is signed, so --trust had no effect.'] : [];
  return { ...found, notes: [...found.notes, ...unsigned] };
}

export async function verify(path: string, options: VerifyOptions): Promise<void> {
  const verification = await examine(path, chosenCorpus(options).tasks, options.trust ?? []);
  printResult(options, verification, () => verificationText(verification));
  if (!verification.ok) process.exitCode = EXIT.failed;
}
