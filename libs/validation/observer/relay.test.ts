import { setImmediate } from 'node:timers/promises';
import { metric, metrics, type FramePage, type OperatorFrame } from '#protocol';
import { scratchFolder } from '../../../test/testing/scratch-folder.js';
import { FileObserver } from './file-observer.js';
import type { OperatorObserver } from './observer.js';
import { ObserverRelay } from './relay.js';

const OF = { task: 'dip', case: 'seed-1' };
const figures = metrics.parse(Object.fromEntries(metric.options.map((name) => [name, 0])));
const days = (length: number): OperatorFrame[] =>
  Array.from({ length }, () => ({ day: 0, figures, notices: [] }));
const onePage: FramePage = {
  instances: 'development',
  ...OF,
  page: 0,
  last: true,
  frames: days(1),
};
const PAGE_BYTES = JSON.stringify(onePage).length;

/** Answers a call only when it is told to. */
function slowObserver() {
  const calls: string[] = [];
  const answers: (() => void)[] = [];
  const take = (call: string) => {
    calls.push(call);
    return new Promise<void>((resolve) => answers.push(resolve));
  };
  const observer: OperatorObserver = {
    page: ({ page }) => take(`page ${page}`),
    heartbeat: ({ done }) => take(`beat ${done}`),
  };
  const answer = async () => {
    await setImmediate();
    answers.shift()?.();
    await setImmediate();
  };
  return { observer, calls, answer };
}

test('a page waits for the one before it, and the admission for the last', async () => {
  const { observer, calls, answer } = slowObserver();
  const shown = new ObserverRelay(observer).show(OF, days(101)).then(() => calls.push('shown'));
  await answer();
  expect(calls).toEqual(['page 0', 'page 1']);
  await answer();
  await answer();
  await shown;
  expect(calls).toEqual(['page 0', 'page 1', 'page 2', 'shown']);
});

test('of the heartbeats that come while one is being written, only the last is sent', async () => {
  const { observer, calls, answer } = slowObserver();
  const relay = new ObserverRelay(observer);
  for (let done = 1; done <= 9; done++) {
    relay.beat({ done, total: 9 });
    await setImmediate();
  }
  await answer();
  await answer();
  await relay.close();
  expect(calls).toEqual(['beat 1', 'beat 9']);
});

test('pages past the cumulative limit are dropped and counted', async () => {
  const observer = new FileObserver(scratchFolder());
  const relay = new ObserverRelay(observer, { telemetryBytes: 2 * PAGE_BYTES });
  for (let shown = 0; shown < 5; shown++) await relay.show(OF, days(1));
  expect(await relay.close()).toMatchObject({ pages: 2, bytes: 2 * PAGE_BYTES, droppedPages: 3 });
});

test("a file's limit counts what earlier runs wrote", async () => {
  const dir = scratchFolder();
  await new FileObserver(dir, 2 * PAGE_BYTES).page(onePage);
  await expect(new FileObserver(dir, 2 * PAGE_BYTES).page(onePage)).rejects.toThrow('has reached');
});
