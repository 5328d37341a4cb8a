// What a service checks of an admission before it stores any of it. It believes nothing that it is
// sent, needs no private key, and refuses with a named problem that quotes no witness.
import { createPublicKey, type KeyObject } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { z } from 'zod';
import { Problem, type CaseName } from '#client';
import { messageOf, same } from '#evaluation';
import { canonicalHash, keyIdOf, publicKeyPem, sourceHash } from '#integrity';
import { journalLines, ownRecords } from '#runtime';
import { bindingOf, casesOf, inventorySchema, type Inventory } from '../admission/inventory.js';
import { isSignedByOneOf, receiptProblems, receiptSchema } from '../admission/receipt.js';
import { retentionProblems, type Receipt } from '../admission/receipt.js';
import { framesOf, pagesOf } from '../observer/frames.js';
import { envelopeSchema, openCertificate, openSeal } from '../witness/certificate.js';
import type { Certificate } from '../witness/certificate.js';
import { checkWitness, witnessHashOf } from '../witness/check.js';
import type { Declared } from './records.js';

/** As for a journal's file. */
const UNZIPPED_WITNESS_BYTES = 500_000_000;

const declarationSchema = z.strictObject({
  inventory: inventorySchema,
  signer: z.string(),
  receipt: receiptSchema.optional(),
});
const signedSchema = z.strictObject({ certificate: envelopeSchema, seal: envelopeSchema });

export function refusal(code: string, detail: string): Problem {
  return new Problem(422, code, detail);
}

/** Gives what `work` does, or refuses with what it threw. */
function orRefused<Result>(code: string, subject: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw refusal(code, `${subject}: ${messageOf(error)}`);
  }
}

export function readDocument<Document>(bytes: Uint8Array, schema: z.ZodType<Document>): Document {
  try {
    return schema.parse(JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)));
  } catch (error) {
    const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
    if (!issue) throw new Problem(400, 'unreadable', 'The body is not JSON, or is too deep.');
    throw new Problem(400, 'invalid-input', `${[...issue.path, issue.message].join(': ')}.`);
  }
}

function hasRepeats(names: readonly string[]): boolean {
  return new Set(names).size < names.length;
}

function signerKey(pem: string): KeyObject {
  const key = createPublicKey(pem);
  if (key.asymmetricKeyType === 'ed25519') return key;
  throw new Error('It is not an Ed25519 key.');
}

function requireSound({ tasks, instances }: Inventory): void {
  const lists = [tasks, ...tasks.map(casesOf)].map((list) => list.map(({ id }) => id));
  if (lists.some(hasRepeats)) {
    throw refusal('bad-inventory', 'The inventory lists a task or a case twice.');
  }
  if (instances === 'development' && tasks.some(({ secretCases }) => secretCases.length > 0)) {
    throw refusal('bad-inventory', 'A development inventory cannot list secret cases.');
  }
}

function opened(declared: Declared, of: CaseName, envelope: unknown): Certificate {
  const { inventory, signer } = declared;
  return orRefused('bad-certificate', `The certificate of ${of.task} ${of.case}`, () =>
    openCertificate(envelope, bindingOf({ ...of, inventory }), [signerKey(signer)]),
  );
}

/** Gives the certificates that it keeps, each of which needs its witness. */
export function examineReceipt(declared: Declared, receipt: Receipt): Certificate[] {
  const { inventory, signer } = declared;
  const wayOut = 'Restore it, or run the admission again.';
  const [lost] = retentionProblems(inventory, receipt);
  if (lost) throw refusal('no-certificate-inventory', `${lost} ${wayOut}`);
  const [changed] = orRefused('changed-receipt', 'The receipt', () =>
    receiptProblems(inventory, receipt),
  );
  if (changed) throw refusal('changed-receipt', `${changed} ${wayOut}`);
  if (!isSignedByOneOf(receipt, [signerKey(signer)])) {
    throw refusal('bad-signature', `The admission's key did not sign this receipt. ${wayOut}`);
  }
  if (receipt.tasks.some(({ measured }) => hasRepeats(measured.cases.map((one) => one.case)))) {
    throw refusal('changed-receipt', `The receipt counts a case twice. ${wayOut}`);
  }
  const retained = receipt.certificateInventory ?? [];
  return retained.map(({ certificate, ...of }) => opened(declared, of, certificate));
}

export function declaredOf(inventory: Inventory, key: KeyObject): Declared {
  const signer = { signer: publicKeyPem(key), signerId: keyIdOf(key) };
  return { inventory, inventoryHash: canonicalHash(inventory), ...signer };
}

export function examineDeclaration(body: Uint8Array): { declared: Declared; isImport: boolean } {
  const { inventory, signer, receipt } = readDocument(body, declarationSchema);
  requireSound(inventory);
  const key = orRefused('bad-signature', 'The signer', () => signerKey(signer));
  const declared = declaredOf(inventory, key);
  const needsReplay = !receipt || examineReceipt(declared, receipt).length > 0;
  if (needsReplay && inventory.sourceHash !== sourceHash()) {
    throw refusal(
      'other-source',
      `Its witnesses need a service with the source hash ${inventory.sourceHash}, and this one has ${sourceHash()}. Admit the tasks again with the service's release.`,
    );
  }
  return { declared, isImport: receipt !== undefined };
}

export function examineSentReceipt({ declared, body }: { declared: Declared; body: Uint8Array }) {
  const receipt = readDocument(body, receiptSchema);
  return { receipt, certificates: examineReceipt(declared, receipt) };
}

/** `body` is a line of JSON with the certificate and the signed seal, then the gzipped journal. */
export function examineWitness(order: { declared: Declared; of: CaseName; body: Uint8Array }) {
  const { declared, of, body } = order;
  const { inventory, signer } = declared;
  const subject = `The witness of ${of.task} ${of.case}`;
  const journalStart = body.indexOf(0x0a) + 1;
  const signed = readDocument(body.subarray(0, journalStart), signedSchema);
  const certificate = opened(declared, of, signed.certificate);
  orRefused('bad-signature', subject, () => {
    const sealed = openSeal(signed.seal, [signerKey(signer)]);
    if (sealed !== certificate.journalHash) throw new Error("Its seal is another journal's.");
  });
  const lines = orRefused('damaged-witness', subject, () => {
    const limit = { maxOutputLength: UNZIPPED_WITNESS_BYTES };
    const text = gunzipSync(body.subarray(journalStart), limit).toString();
    const read = journalLines(text);
    if (witnessHashOf(read) === certificate.witnessHash) return read;
    throw new Error('It is not the journal that was certified.');
  });
  orRefused('unsound-witness', subject, () => {
    const checked = checkWitness({ binding: bindingOf({ ...of, inventory }), lines });
    if ('problems' in checked) throw new Error(checked.problems.join(' '));
    if (!same(checked.certificate, certificate)) throw new Error('Its certificate misnames it.');
  });
  const watched = inventory.instances === 'development' ? ownRecords(lines) : [];
  const pages = pagesOf(of, framesOf(watched.filter((record) => record.kind === 'commit')));
  return { signed, witnessHash: certificate.witnessHash, pages, journalStart };
}
