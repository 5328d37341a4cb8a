// `worldseq verify`
import { verifyPath } from '#evaluation';
import { chosenCorpus, type CorpusOptions } from '../chosen-corpus.js';
import { EXIT } from '../exit-codes.js';
import { printResult, type OutputOptions } from '../output.js';
import { verificationText } from '../text/verification.js';

export async function verify(path: string, options: CorpusOptions & OutputOptions): Promise<void> {
  const verification = await verifyPath(path, chosenCorpus(options).tasks);
  printResult(options, verification, () => verificationText(verification));
  if (!verification.ok) process.exitCode = EXIT.failed;
}
