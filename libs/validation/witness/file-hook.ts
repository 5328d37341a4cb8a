// The witness hook on files: each journal gzipped, beside its signed seal and its certificate.
import { createPublicKey, type KeyObject } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Envelope } from '#integrity';
import { readJournalFile } from '#runtime';
import { bindingOf } from '../admission/inventory.js';
import { jsonText, readJson, writePrivately } from '../private-files.js';
import { envelopeSchema, openCertificate, signCertificate, signSeal } from './certificate.js';
import type { Certificate } from './certificate.js';
import { checkWitness, journalText, witnessHashOf, type WitnessCheck } from './check.js';
import type { WitnessCase, WitnessHook } from './hook.js';

type Checker = (order: Parameters<typeof checkWitness>[0]) => WitnessCheck | Promise<WitnessCheck>;

export function witnessFiles(dir: string, of: { task: string; case: string }) {
  const stem = join(dir, 'witnesses', of.task, of.case);
  return {
    journal: `${stem}.jsonl.gz`,
    seal: `${stem}.seal.json`,
    certificate: `${stem}.certificate.json`,
  };
}

export async function isWitnessWhole(path: string, { witnessHash }: Certificate): Promise<boolean> {
  return witnessHashOf(await readJournalFile(path).catch(() => [])) === witnessHash;
}

export class FileWitnessHook implements WitnessHook {
  readonly certifier: KeyObject;

  /** `check` is there so that the replay can run on another thread. */
  constructor(
    private readonly dir: string,
    private readonly key: KeyObject,
    private readonly check: Checker = checkWitness,
  ) {
    this.certifier = createPublicKey(key);
  }

  async recall(witnessed: WitnessCase): Promise<Envelope | undefined> {
    const files = witnessFiles(this.dir, witnessed);
    if (!Object.values(files).every((path) => existsSync(path))) return undefined;
    const envelope = readJson(files.certificate, envelopeSchema);
    const certificate = openCertificate(envelope, bindingOf(witnessed), [this.certifier]);
    if (await isWitnessWhole(files.journal, certificate)) return envelope;
    throw new Error(`${files.journal} is damaged. Remove it, and it will be played again.`);
  }

  async retain(witnessed: WitnessCase, lines: readonly string[]): Promise<Envelope> {
    const binding = bindingOf(witnessed);
    const files = witnessFiles(this.dir, witnessed);
    writePrivately(files.journal, await promisify(gzip)(journalText(lines)));
    const checked = await this.check({ binding, lines: await readJournalFile(files.journal) });
    if ('problems' in checked) {
      throw new Error(`The witness was refused. ${checked.problems.join(' ')}`);
    }
    const envelope = signCertificate(checked.certificate, this.key);
    writePrivately(files.seal, jsonText(signSeal(checked.certificate.journalHash, this.key)));
    writePrivately(files.certificate, jsonText(envelope));
    return envelope;
  }
}
