// `corpus survey`, and the difficulty that `tasks` then shows.
import { cpSync, existsSync } from 'node:fs';
import { templateCorpusDir } from '#catalog';
import { WarmUser } from './testing/user.js';

const CORPUS = ['--corpus', 'mine'];
const SURVEY = [...CORPUS, 'corpus', 'survey', 'out', '-n', '1'];
const COMPANY = 'mine/companies/larkdesk.yaml';
const user = new WarmUser();
const edit = (file: string, change: (text: string) => string) =>
  user.write(file, change(user.read(file)));

beforeAll(async () => {
  cpSync(templateCorpusDir(), user.path('mine'), { recursive: true });
  user.write(
    'mine/evidence/survey.yaml',
    `sources: [{ id: made-up, title: A test, publisher: A test, url: 'https://example.com', kind: dataset }]
claims:
  - { id: margins, class: aggregate-calibration, topic: tests, statement: Made up., source: made-up,
      unit: percent, population: none, period: never, values: { low: 1, high: 2 } }`,
  );
  const range = '{ low: { claim: margins, value: low }, high: { claim: margins, value: high } }';
  edit('mine/families.yaml', (text) => `${text}    ranges: { grossMargin: ${range} }\n`);
  await user.run(
    ...CORPUS,
    'admit',
    'all',
    '--seeds',
    '1',
    '--fresh-seeds',
    '1',
    '-n',
    '1',
    '-o',
    'out',
  );
});

test('a survey stores its results, and names what is not admitted or not explained', async () => {
  const { code, document } = await user.fresh.json(...SURVEY);
  expect(code).toBe(1);
  expect(document).toMatchObject({
    ok: false,
    problems: [
      'larkdesk-churn is not admitted: its verdict is inconclusive.',
      expect.stringMatching(/outside 1 to 2\. Say why under departures\.grossMargin/),
    ],
  });
  expect(JSON.parse(user.read('mine/results/admission.json'))).toMatchObject({
    tasks: [
      { registered: { reference: { passed: 1, of: 1, valuePpm: 1e6 }, idle: { passed: 0 } } },
    ],
  });
  expect(JSON.parse(user.read('mine/results/provenance.json'))).toMatchObject({
    tasks: [{ semantics: 'engine2', mechanisms: expect.arrayContaining(['scenario']) as unknown }],
  });
  const listed = await user.json(...CORPUS, 'tasks');
  const tier: unknown = expect.stringMatching(/^(easy|medium|hard)$/);
  expect(listed.document).toMatchObject([{ difficulty: tier }]);
});

test('a reason voids no admission, and one for a ratio that fits is refused', async () => {
  edit(COMPANY, (text) => `${text}departures: { grossMargin: A test., research: A test. }\n`);
  const { document } = await user.json(...SURVEY);
  expect(document).toMatchObject({
    problems: [expect.any(String), expect.stringContaining('Remove departures.research')],
  });
});

test('a changed task has no difficulty, and its old admission is refused', async () => {
  edit('mine/tasks/larkdesk-churn.yaml', (text) => text.replace(/^title: /m, 'title: New '));
  expect((await user.json(...CORPUS, 'tasks')).document).toMatchObject([{ difficulty: null }]);
  const before = user.read('mine/results/survey.json');
  const { code, stderr } = await user.run(...SURVEY);
  expect([code, stderr]).toEqual([2, expect.stringContaining('larkdesk-churn as it now is')]);
  expect(user.read('mine/results/survey.json')).toBe(before);
});

test('a folder that is no admission is refused', async () => {
  const { code, stderr } = await user.run(...CORPUS, 'corpus', 'survey', 'nowhere');
  expect([code, stderr]).toEqual([2, expect.stringContaining('is not an admission')]);
  expect(existsSync(user.path('nowhere'))).toBe(false);
});
