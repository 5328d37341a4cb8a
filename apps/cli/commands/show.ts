// `worldseq show`
import { readCaseDetail } from '#evaluation';
import { printResult, type OutputOptions } from '../output.js';
import { caseText } from '../text/case.js';

export function show(dir: string, name: string | undefined, options: OutputOptions): void {
  const detail = readCaseDetail(dir, name);
  printResult(options, detail, () => caseText(detail));
}
