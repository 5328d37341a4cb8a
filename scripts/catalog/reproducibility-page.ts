// docs/reproducibility.md: the report's identities, baselines and gates, and a hash of each task's play.
import { grouped } from '#protocol';
import type { Estimate } from '#statistics';
import type { ReleaseReport } from '#validation';
import { interval } from '../../apps/cli/text/numbers.js';
import { codes, page, table } from './markdown.js';

const short = (hash = '') => `\`${hash.slice(0, 12)}\``;

function cellOf(estimate: Estimate, format: (end: number) => string): string {
  return estimate.value === null ? 'n/a' : interval(estimate, format);
}

function identities({ sourceHash, controlsHash, inventoryHash, execution }: ReleaseReport): string {
  const hashes = {
    Source: sourceHash,
    "The controls' code": controlsHash,
    "The admission's inventory": inventoryHash,
    'The tasks and their tunings': execution.corpus,
    'All built code': execution.code,
    'The dependency lock': execution.lock,
    'The installed packages': execution.packages,
    'The migrations': execution.migrations,
  };
  const rows = Object.entries(hashes).map(([name, hash]) => [name, codes([hash])]);
  return table(['Of', 'SHA-256'], rows);
}

function suiteSection({ baselines }: ReleaseReport, name: string): string[] {
  const rows = baselines
    .filter(({ suite }) => suite === name)
    .map(({ agent, instances, clusters, clusteredBy, passRate, score }) => [
      codes([agent]),
      grouped(instances),
      `${clusters}, by ${clusteredBy}`,
      cellOf(passRate, (share) => (100 * share).toFixed(1)),
      cellOf(score, (end) => end.toFixed(3)),
    ]);
  return [`### ${name}`, table(['Agent', 'Instances', 'Clusters', 'Pass rate, %', 'Score'], rows)];
}

function tasksTable({ tasks }: ReleaseReport): string {
  return table(
    ['Task', 'Task hash', 'Gates held', 'Skipped', 'Certified', 'Reference', 'Idle'],
    tasks.map(({ id, taskHash, gates, hashes }) => {
      const those = (wanted: string) =>
        Object.entries(gates).flatMap(([name, status]) => (status === wanted ? name : []));
      return [
        id,
        short(taskHash),
        grouped(those('held').length),
        codes(those('skipped').sort()),
        grouped(Object.keys(hashes.reference).length),
        short(hashes.reference[1]),
        short(hashes.idle[1]),
      ];
    }),
  );
}

export function reproducibilityPage(report: ReleaseReport): string {
  const { node, platform } = report.execution;
  return page(
    '# Reproducibility report',
    `\`worldseq qualify\` admitted every task of the built-in corpus, with Node ${node} on ${platform}. \`worldseq reproduce\` plays the instances again on your machine, and compares every hash and baseline. The whole report is \`corpus/results/reproducibility.json\`, and [Releases](release.md) explains it.`,
    '## Identities',
    "A journal's hash depends on the source hash and the task's hashes. The others record what the report was made with.",
    identities(report),
    '## Baselines',
    'Each is what `worldseq run SUITE -a AGENT` reports: seeds 1-4, with 95% [clustered intervals](statistics.md). `misdiagnose` and `fixed` play only the tasks that have variants. The agents are the scripted [controls](admission.md#the-controls), and none is a model.',
    ...Object.keys(report.suites)
      .sort()
      .flatMap((suite) => suiteSection(report, suite)),
    '## Tasks',
    'The last two columns are how the `journalHash` begins in `worldseq run TASK -a AGENT --seeds 1 --json`. A gate is skipped where the task has nothing that it speaks of.',
    tasksTable(report),
  );
}
