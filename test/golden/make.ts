// `npm run golden`: stores one of everything that users keep, under this version's number.
// A version's folder is written once, and every later release must open it.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { create } from 'tar';
import { templateCorpusDir } from '#catalog';
import { PlayerClient } from '#client';
import { packageVersion } from '#evaluation';
import { packagePath, sourceHash } from '#integrity';
import { postgresFolder } from '#postgres';
import { readJournal } from '#runtime';
import { busyAgent } from '../testing/busy-agent.js';
import { operatingSpec } from '../testing/operating-spec.js';
import { journalOf } from '../testing/playing.js';
import { ServiceProcess } from '../testing/service-process.js';
import { expectedSchema } from './expected.js';

const TASK = 'larkdesk-churn';

const target = packagePath('test', 'golden', packageVersion());
if (existsSync(target)) throw new Error(`${target} exists. Raise the version first.`);
const work = mkdtempSync(join(tmpdir(), 'worldseq-'));
const made = join(work, 'made');

function run(program: string, args: string[], env = {}, exitCode = 0): string {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd: work, env, encoding: 'utf8' });
  if (status !== exitCode) throw new Error(`${args.join(' ')} failed. ${stderr}`);
  return stdout;
}

function worldseq(args: string[], env = {}, exitCode = 0): unknown {
  const main = packagePath('dist/apps/cli/main.js');
  return JSON.parse(
    run(process.execPath, [main, '--json', '--corpus', 'corpus', ...args], env, exitCode),
  );
}

/** Its company has every mechanism, and its player pulls levers at random. */
async function storeJournal() {
  const lines = await journalOf({ ...operatingSpec(), horizonDays: 90 }, 1, busyAgent('golden'));
  writeFileSync(join(made, 'journal.jsonl.gz'), gzipSync(`${lines.join('\n')}\n`));
  const { journalHash, seal, commits } = readJournal(lines);
  return { journalHash, valueCents: seal?.assessment.valueCents, commits: commits.length };
}

function storeFolders(): unknown {
  cpSync(templateCorpusDir(), join(work, 'corpus'), { recursive: true });
  const report = worldseq(['run', TASK, '-a', 'reference', '--seeds', '1', '-o', 'campaign']);
  worldseq(['submit', 'campaign', '-o', join(made, 'submission.tar')]);
  // One seed is too few to admit a task, and enough to earn a certificate.
  worldseq(['admit', TASK, '--seeds', '1', '--fresh-seeds', '1', '-o', 'admission'], {}, 1);
  const filter = (path: string) => !/^admission\/(work|signer\.key)/.test(path);
  const file = join(made, 'folders.tar.gz');
  create({ file, cwd: work, gzip: true, portable: true, sync: true, filter }, [
    'corpus',
    'campaign',
    'admission',
  ]);
  return report;
}

/** It holds an open episode, an imported campaign and an admission. */
async function storeDatabase() {
  const service = await ServiceProcess.start({
    args: ['--corpus', join(work, 'corpus'), '--data-dir', join(work, 'data')],
  });
  try {
    const { controlUrl, controlToken, databaseUrl = '' } = service.ready;
    const { url, playerToken: token } = await service
      .control()
      .createEpisode({ task: TASK, seed: 2 });
    await new PlayerClient({ url, token }).call('advance', { days: 3, rationale: 'Wait and see.' });
    for (const path of [join(made, 'submission.tar'), 'admission']) {
      worldseq(['import', path, '--server', controlUrl], { WORLDSEQ_CONTROL_TOKEN: controlToken });
    }
    const { items } = await service.control().episodes();
    const options = ['--format=custom', '--no-privileges', `--file=${join(made, 'database.dump')}`];
    run(join(postgresFolder(), 'pg_dump'), [...options, databaseUrl]);
    return items;
  } finally {
    await service.end();
  }
}

try {
  mkdirSync(made);
  const found = {
    journal: await storeJournal(),
    report: storeFolders(),
    episodes: await storeDatabase(),
  };
  const expected = expectedSchema.parse({ sourceHash: sourceHash(), ...found });
  writeFileSync(join(made, 'expected.json'), `${JSON.stringify(expected, null, 2)}\n`);
  cpSync(made, target, { recursive: true });
  console.log(`Wrote ${target}`);
} finally {
  rmSync(work, { recursive: true });
}
