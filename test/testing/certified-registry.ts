// A private corpus with one batch of ten instances, certified from the command line. That is slow,
// so a test run does it once, and each test file gets a copy.
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { z } from 'zod';
import { newCorpus, readCorpus } from '#catalog';
import { generateKeyPair, readPrivateKey, readPublicKey, writeKeyPair } from '#integrity';
import { Registry } from '#validation';
import { tuningOf } from '../../libs/validation/admission/testing/tiny-task.js';
import { User } from '../cli/testing/user.js';
import { outcomeSchema } from '../cli/testing/warm-process.js';
import { scratchFolder } from './scratch-folder.js';

export const PRIVATE_TASK = 'quiet-churn';
/** For a `beforeAll` that may have to certify, or wait for another file to. */
export const CERTIFYING_MILLISECONDS = 300_000;

const OUTCOMES_FILE = 'printed.json';
const outcomesSchema = z.object({ registered: outcomeSchema, certified: outcomeSchema });

/** Writes the corpus `private` into a folder. */
export function writePrivateCorpus(dir: string): void {
  const corpus = join(dir, 'private');
  newCorpus(corpus, 'quiet');
  // The secret seeds are random, so only the value goal is left, which the reference always meets.
  const file = join(corpus, 'tasks', `${PRIVATE_TASK}.yaml`);
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace(/(metric: customers, op: gte, value:) \d+/, '$1 1'),
  );
  mkdirSync(join(corpus, 'tuning'));
  const tuning = tuningOf(readCorpus(corpus).task(PRIVATE_TASK));
  writeFileSync(join(corpus, 'tuning', `${PRIVATE_TASK}.json`), JSON.stringify(tuning));
}

async function certify(dir: string): Promise<void> {
  rmSync(dir, { recursive: true, force: true });
  mkdirSync(dir);
  writePrivateCorpus(dir);
  writeKeyPair(join(dir, 'maintainer'), generateKeyPair());
  const maintainer = new User({}, dir);
  const instances = async (...args: string[]) => {
    const words = ['--json', '--corpus', 'private', 'instances', ...args, '-r', 'registry'];
    const outcome = await maintainer.run(...words);
    if (outcome.code !== 0)
      throw new Error(`${args.join(' ')}\n${outcome.stdout}${outcome.stderr}`);
    return outcome;
  };
  const registered = await instances('register', PRIVATE_TASK, '--count', '10');
  const certified = await instances('certify', '--key', 'maintainer.key', '-n', '1');
  maintainer.write(OUTCOMES_FILE, JSON.stringify({ registered, certified }));
}

/** Copies `private`, `registry`, `maintainer.key` and `maintainer.pub` into a folder. */
export async function certifiedRegistry(dir = scratchFolder()) {
  const original = join(process.env.WORLDSEQ_TEST_FOLDER ?? scratchFolder(), 'certified');
  const retries = { retries: 1500, minTimeout: 200, factor: 1 };
  const release = await lock(original, {
    realpath: false,
    stale: CERTIFYING_MILLISECONDS,
    retries,
  });
  try {
    if (!existsSync(original)) {
      await certify(`${original}.part`);
      renameSync(`${original}.part`, original);
    }
  } finally {
    await release();
  }
  cpSync(original, dir, { recursive: true });
  const registry = new Registry(join(dir, 'registry'));
  const [listed] = registry.list();
  return {
    dir,
    registry,
    batchDir: join(registry.dir, 'batches', listed?.batch ?? ''),
    ids: listed?.instances.map(({ id }) => id) ?? [],
    task: readCorpus(join(dir, 'private')).task(PRIVATE_TASK),
    privateKey: readPrivateKey(join(dir, 'maintainer.key')),
    publicKey: readPublicKey(join(dir, 'maintainer.pub')),
    /** What `instances register` and `instances certify` printed. */
    outcomes: outcomesSchema.parse(JSON.parse(readFileSync(join(dir, OUTCOMES_FILE), 'utf8'))),
  };
}

export type CertifiedRegistry = Awaited<ReturnType<typeof certifiedRegistry>>;
