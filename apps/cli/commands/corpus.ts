// `worldseq corpus`
import { checkCorpus, describeProblem, type CorpusCheck } from '#catalog';
import { chosenCorpusDir, type CorpusOptions } from '../chosen-corpus.js';
import { EXIT } from '../exit-codes.js';
import { printResult, type OutputOptions } from '../output.js';
import { paragraphs, table } from '../text/layout.js';
import { counted, number } from '../text/numbers.js';

function checkText({ problems, counts }: CorpusCheck): string {
  if (problems.length > 0) {
    const verdict = `The corpus has ${counted(problems.length, 'problem')}.`;
    return paragraphs(problems.map(describeProblem).join('\n'), verdict);
  }
  const contents = [
    counted(counts.companies, 'company', 'companies'),
    counted(counts.tasks, 'task'),
    counted(counts.sources, 'source'),
    counted(counts.claims, 'claim'),
    counted(counts.cases, 'reference case'),
  ];
  const classes = Object.entries(counts.parameters).map(([name, count]) => [name, number(count)]);
  return paragraphs(
    `The corpus is valid: ${contents.join(', ')}.`,
    table({ Evidence: 'left', Parameters: 'right' }, classes),
  );
}

export function check(options: CorpusOptions & OutputOptions): void {
  const result = checkCorpus(chosenCorpusDir(options));
  const ok = result.problems.length === 0;
  printResult(options, { ok, ...result }, () => checkText(result));
  if (!ok) process.exitCode = EXIT.failed;
}
