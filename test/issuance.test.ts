// Each way in which the issue of a protected instance must be refused, tried on a certified one.
import type { KeyObject } from 'node:crypto';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defaultCorpusDir, readTasks } from '#catalog';
import { canonicalHash, generateKeyPair, sha256 } from '#integrity';
import { checkIssuance, inventoryOf, IssuanceRefused, Registry } from '#validation';
import { signCertificate, verifyAdmission } from '#validation';
import type { Certificate, HeldInstance, Receipt, RefusalCode } from '#validation';
import { signReceipt } from '../libs/validation/admission/receipt.js';
import { certifiedRegistry } from './testing/certified-registry.js';
import { scratchFolder } from './testing/scratch-folder.js';

const OTHER_HASH = sha256('another');
const { registry, ids, batchDir, task: privateTask, ...keys } = await certifiedRegistry();
const tasks = [privateTask];
const [firstId = '', secondId = ''] = ids;

type Certified = HeldInstance & { receipt: Receipt };

/** Read anew, so that a test may change it. */
function certifiedInstance(): Certified {
  const { receipt, ...rest } = registry.held(firstId);
  if (!receipt) throw new Error('The batch has no receipt.');
  return { ...rest, receipt };
}

type Forgery = (held: Certified, certificate: Certificate) => unknown;

/** As a careless holder of the trusted key might. */
function signAgain(held: Certified): void {
  const { receiptHash, signature, ...body } = held.receipt;
  held.receipt = signReceipt(
    { ...body, inventoryHash: canonicalHash(held.inventory) },
    keys.privateKey,
  );
}

function certifying(change: Partial<Certificate>, key: KeyObject = keys.privateKey): Forgery {
  return (held, certificate) => {
    const retained = held.receipt.certificateInventory?.find((one) => one.case === held.id);
    Object.assign(retained ?? {}, {
      certificate: signCertificate({ ...certificate, ...change }, key),
    });
    signAgain(held);
  };
}

const withoutCertificates: Forgery = ({ receipt }) => {
  delete receipt.certificateInventory;
  const { receiptHash, signature, ...body } = receipt;
  receipt.receiptHash = canonicalHash(body);
};

const unsolved: Forgery = (held) => {
  const { receipt, id } = held;
  for (const task of receipt.tasks) {
    task.certificates--;
    Object.assign(task.measured.cases.find((one) => one.case === id) ?? {}, { solved: false });
  }
  receipt.certificateInventory = receipt.certificateInventory?.filter((one) => one.case !== id);
  signAgain(held);
};

const shortcutPassing =
  (verdict: 'admitted' | 'rejected'): Forgery =>
  (held) => {
    for (const task of held.receipt.tasks) {
      Object.assign(task.measured.registered[0]?.results[1] ?? {}, { passed: true });
      if (verdict === 'admitted') continue;
      Object.assign(task, { verdict, behaviour: 'failed' });
      Object.assign(task.gates[3] ?? {}, { ok: false });
    }
    signAgain(held);
  };

function refusalOf(held: HeldInstance, corpus = tasks, trusted = keys.publicKey) {
  try {
    checkIssuance(held, { tasks: corpus, trustedKeys: [trusted] });
    return 'It was issued.';
  } catch (error) {
    if (!(error instanceof IssuanceRefused)) throw error;
    for (const secret of [held.seed, 'Playbook:', 'meet-the-price'])
      expect(error.message).not.toContain(secret);
    return `${error.code}: ${error.message}`;
  }
}

describe('issuance is refused for', () => {
  test.each<[string, RefusalCode, string, Forgery]>([
    [
      'a certificate for another seed',
      'wrong-certificate',
      'another seed',
      certifying({ seedHash: OTHER_HASH }),
    ],
    [
      'a certificate for another task',
      'wrong-certificate',
      'another task',
      certifying({ taskHash: OTHER_HASH }),
    ],
    [
      'a certificate for another source',
      'wrong-certificate',
      'another source hash',
      certifying({ sourceHash: OTHER_HASH }),
    ],
    [
      'a certificate for another inventory',
      'wrong-certificate',
      'another inventory',
      certifying({ inventoryHash: OTHER_HASH }),
    ],
    [
      'a certificate by an untrusted key',
      'untrusted',
      'its certificate',
      certifying({}, generateKeyPair().privateKey),
    ],
    ['a seed that could not be certified', 'no-certificate', 'does not pass', unsolved],
    ['a rejected task', 'not-admitted', 'rejected', shortcutPassing('rejected')],
    ['a verdict that its plays belie', 'bad-receipt', 'do not follow', shortcutPassing('admitted')],
    [
      'a receipt rehashed without its certificates',
      'bad-receipt',
      'lost its certificate inventory',
      withoutCertificates,
    ],
    ['a swapped seed', 'other-seed', 'another seed', (held) => (held.seed = OTHER_HASH)],
    [
      'other rules',
      'other-source',
      OTHER_HASH,
      ({ inventory }) => (inventory.sourceHash = OTHER_HASH),
    ],
    [
      'a lowered floor of rollouts',
      'lowered-floor',
      '2000',
      ({ inventory }) => (inventory.rolloutFloor = 1999),
    ],
    [
      'an inventory that was edited',
      'bad-receipt',
      'another inventory',
      ({ inventory }) => (inventory.controlsHash = OTHER_HASH),
    ],
  ])('%s', (_name, code, words, forge) => {
    const held = certifiedInstance();
    forge(held, checkIssuance(held, { tasks, trustedKeys: [keys.publicKey] }).certificate);
    expect(refusalOf(held)).toMatch(new RegExp(`^${code}: .*${words}`));
  });

  test('an instance that is only registered', () => {
    const fresh = new Registry(scratchFolder());
    const [batch] = fresh.register({ tasks }, 1);
    expect(refusalOf(fresh.held(batch?.instances[0]?.id ?? ''))).toMatch(
      /^no-certificate: .*instances certify/,
    );
  });

  test('a signer that the issuer has not pinned', () => {
    expect(refusalOf(certifiedInstance(), tasks, generateKeyPair().publicKey)).toMatch(
      /^untrusted/,
    );
  });

  test('a task that has changed since', () => {
    const changed = tasks.map((task) => ({ ...task, taskHash: OTHER_HASH }));
    expect(refusalOf(certifiedInstance(), changed)).toMatch(/^other-task/);
  });

  test('a world from a copy of the public corpus, which cannot be registered either', () => {
    const copy = scratchFolder();
    cpSync(defaultCorpusDir(), copy, { recursive: true });
    const copied = readTasks(copy, ['rotaleaf-runway']);
    const elsewhere = new Registry(join(scratchFolder(), 'registry'));
    expect(() => elsewhere.register({ tasks: copied }, 1)).toThrow('from the public corpus');
    expect(existsSync(elsewhere.dir)).toBe(false);

    const held = certifiedInstance();
    const secretCases = held.inventory.tasks.flatMap((task) => task.secretCases);
    held.inventory.tasks = inventoryOf({ tasks: copied }).tasks.map((task) => ({
      ...task,
      secretCases,
    }));
    expect(refusalOf(held, copied)).toMatch(/^public-world/);
  });

  test('an inventory without the retention field, which still reads as history', async () => {
    const held = certifiedInstance();
    delete held.inventory.witnessRetentionVersion;
    delete held.receipt.certificateInventory;
    signAgain(held);
    expect(refusalOf(held)).toMatch(/^historical/);

    const old = scratchFolder();
    writeFileSync(join(old, 'inventory.json'), JSON.stringify(held.inventory));
    writeFileSync(join(old, 'receipt.json'), JSON.stringify(held.receipt));
    const { ok, assurance, notes } = await verifyAdmission(old, tasks, [keys.publicKey]);
    expect([ok, assurance]).toEqual([true, 'self-reported']);
    expect(notes.join(' ')).toMatch(/quiet-churn admitted.*It is history/);
  });

  test('a witness that has been damaged since', async () => {
    writeFileSync(`${batchDir}/witnesses/${privateTask.id}/${secondId}.jsonl.gz`, 'lost');
    const issued = registry.issue(secondId, { tasks, trustedKeys: [keys.publicKey] });
    await expect(issued).rejects.toMatchObject({ code: 'damaged-witness' });
  });
});
