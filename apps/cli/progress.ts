// A campaign's progress on stderr: a bar on a terminal, and otherwise a line for each case.
import { Presets, SingleBar } from 'cli-progress';
import { caseName, type CaseKey, type PlayOptions, type Registration } from '#evaluation';
import { printProgress } from './output.js';

export type Progress = Pick<PlayOptions, 'onDay' | 'onEnded'> & { stop?: () => void };

function lines({ cases }: Registration): Progress {
  let ended = 0;
  return {
    onEnded: (key, { status }) =>
      printProgress(`[${++ended}/${cases.length}] ${caseName(key)} ${status}`),
  };
}

/** It moves with simulated days, since one case of a model can take many minutes. */
function bar({ cases, tasks }: Registration): Progress {
  const horizonOf = (key: CaseKey) => tasks.find(({ id }) => id === key.task)?.horizonDays ?? 0;
  const reached = new Map<string, number>();
  const counts = { ended: 0, passed: 0 };
  const format = `{bar} {percentage}%  {ended}/${cases.length} cases, {passed} passed  {duration_formatted}`;
  const shown = new SingleBar(
    // With `linewrap` the bar is cut to fit, and the terminal's own settings are left alone.
    { format, barsize: 30, clearOnComplete: true, linewrap: true, gracefulExit: false },
    Presets.shades_classic,
  );
  const reach = (key: CaseKey, day: number) => {
    shown.increment(day - (reached.get(caseName(key)) ?? 0), counts);
    reached.set(caseName(key), day);
  };
  const totalDays = cases.reduce((sum, key) => sum + horizonOf(key), 0);
  shown.start(totalDays, 0, counts);
  return {
    onDay: reach,
    onEnded(key, { status }) {
      counts.ended++;
      if (status === 'passed') counts.passed++;
      reach(key, horizonOf(key));
    },
    stop: () => shown.stop(),
  };
}

export function showProgress(registration: Registration): Progress {
  return process.stderr.isTTY ? bar(registration) : lines(registration);
}
