// `worldseq report`
import { readReport } from '#evaluation';
import { EXIT } from '../exit-codes.js';
import { printResult, type OutputOptions } from '../output.js';
import { reportText } from '../text/report.js';

export function report(dir: string, options: OutputOptions): void {
  const result = readReport(dir);
  printResult(options, result, () => reportText(result));
  if (!result.complete) process.exitCode = EXIT.failed;
}
