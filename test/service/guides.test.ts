// The operator's guides, followed as they are written.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { PlayerClient } from '#client';
import { packagePath } from '#integrity';
import { postgresFolder } from '#postgres';
import {
  SMALL_TASK,
  testService,
  type TestEpisode,
  type TestService,
} from '../../apps/service/testing/test-service.js';
import { freshDatabase } from '../../libs/postgres/testing/fresh-database.js';
import { scratchFolder } from '../testing/scratch-folder.js';

const run = promisify(execFile);
const page = (name: string) => readFileSync(packagePath('docs', name), 'utf8');

function example(name: string, start: string): string {
  const blocks = [...page(name).matchAll(/```\w+\n(.*?)```/gs)].map(([, code = '']) => code);
  const found = blocks.find((code) => code.startsWith(start));
  if (!found) throw new Error(`${name} has no example that starts with "${start}".`);
  return found;
}

let service: TestService;
let episode: TestEpisode;
beforeAll(async () => {
  service = await testService();
  episode = await service.openEpisode({ agent: 'mine' });
  for (const role of ['engineer', 'astronaut']) {
    await episode.player.call('commit', { commitments: [{ type: 'hire', role, count: 1 }] });
  }
  await episode.player.call('advance', { days: 2 });
  await service.viewer.episode(episode.id);
});

test('the SQL page has every view with its columns, and its query runs', async () => {
  const views = await service.database.query<{ name: string; columns: string[] }>(
    `select table_name as name, array_agg(column_name::text order by ordinal_position) as columns
    from information_schema.columns where table_schema = 'evaluator' group by table_name`,
  );
  const rows = page('sql.md')
    .split('\n')
    .filter((line) => line.startsWith('| `'));
  const named = (cell = '') => [...cell.matchAll(/`(\w+)`/g)].map(([, name]) => name);
  expect(
    Object.fromEntries(
      rows.map((row) => row.split('|')).map((cells) => [named(cells[1])[0], named(cells[3])]),
    ),
  ).toEqual(Object.fromEntries(views.map(({ name, columns }) => [name, columns])));
  expect(await service.database.query(example('sql.md', 'select'))).toEqual([
    { agent: 'mine', type: 'hire', tried: 2, refused: 1 },
  ]);
  const { days } = await service.viewer.rollout(episode.id);
  expect(
    await service.database.query('select day, cash_cents from evaluator.days order by day'),
  ).toEqual(days.map(({ day, cashCents }) => ({ day, cash_cents: cashCents })));
});

test('an open episode goes on from a restored backup, with its token', async () => {
  const url = await freshDatabase();
  const env = { PATH: postgresFolder(), DATABASE_URL: service.databaseUrl, NEW_DATABASE_URL: url };
  await run('/bin/sh', ['-ec', example('service.md', 'pg_dump')], { env, cwd: scratchFolder() });
  const restored = await testService({ url });
  const player = new PlayerClient({ url: restored.playerUrl, token: episode.playerToken });
  for (const one of [player, episode.player]) await one.call('advance', { days: 3 });
  const [copy, original] = await Promise.all(
    [restored, service].map(({ control }) => control.closeEpisode(episode.id)),
  );
  expect(copy).toMatchObject({ status: 'sealed', day: 5 });
  expect(copy).toEqual(original);
});

test('the client example runs from the built package', async () => {
  const code = example('http-api.md', 'import')
    .replace('http://127.0.0.1:7401', service.controlUrl)
    .replace('rotaleaf-runway', SMALL_TASK.id);
  const script = `const controlToken = process.env.TOKEN;\n${code}`;
  const options = { cwd: packagePath(), env: { TOKEN: service.controlToken } };
  const { stdout } = await run(process.execPath, ['--input-type=module', '-e', script], options);
  expect(stdout).toMatch(/^\d+\n[0-9a-f]{64}\n$/);
});
