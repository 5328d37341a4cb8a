// A receipt: each task's verdict with all that was measured, and the certificates that were issued.
import type { KeyObject } from 'node:crypto';
import { z } from 'zod';
import { same } from '#evaluation';
import { canonicalHash, openEnvelope, signStatement } from '#integrity';
import { id } from '#protocol';
import { hash } from '#records';
import { envelopeSchema } from '../witness/certificate.js';
import type { Inventory } from './inventory.js';
import { isCertified, measurementsSchema } from './measurements.js';
import { judge, judgementSchema, type Judgement } from './verdict.js';

const RECEIPT_TYPE = 'urn:worldseq:admission-receipt:1';

const retained = z.strictObject({ task: id, case: id, certificate: envelopeSchema });
export type Retained = z.infer<typeof retained>;

export const receiptSchema = z.strictObject({
  inventoryHash: hash,
  tasks: z.array(judgementSchema.extend({ measured: measurementsSchema })),
  /** Left out only where the inventory has no `witnessRetentionVersion`. */
  certificateInventory: z.array(retained).optional(),
  /** Of the fields above. */
  receiptHash: hash,
  signature: envelopeSchema,
});
export type Receipt = z.infer<typeof receiptSchema>;

export function signReceipt(body: Omit<Receipt, 'receiptHash' | 'signature'>, key: KeyObject) {
  const receiptHash = canonicalHash(body);
  const subject = [{ name: 'receipt', digest: { sha256: receiptHash } }];
  const signature = signStatement({ subject, predicateType: RECEIPT_TYPE, predicate: {} }, key);
  return { ...body, receiptHash, signature } satisfies Receipt;
}

export function isSignedByOneOf(receipt: Receipt, keys: readonly KeyObject[]): boolean {
  try {
    const { subject, predicateType } = openEnvelope(receipt.signature, keys);
    return predicateType === RECEIPT_TYPE && subject[0]?.digest.sha256 === receipt.receiptHash;
  } catch {
    return false;
  }
}

function decisionsOf({ id, verdict, behaviour, certificates, gates }: Judgement) {
  return [id, verdict, behaviour, certificates, gates.map(({ name, ok }) => [name, ok])];
}

/** Whether the receipt is whole, is this inventory's, and follows from its own measurements. */
export function receiptProblems(inventory: Inventory, receipt: Receipt): string[] {
  const { receiptHash, signature, ...body } = receipt;
  const judged = inventory.tasks.map((task, index) => {
    const stated = receipt.tasks[index];
    return stated ? decisionsOf(judge(inventory, task, stated.measured)) : null;
  });
  if (canonicalHash(body) !== receiptHash) return ['The receipt does not match its own hash.'];
  if (receipt.inventoryHash !== canonicalHash(inventory)) {
    return ['The receipt is for another inventory.'];
  }
  if (same(judged, receipt.tasks.map(decisionsOf))) return [];
  return ["The receipt's verdicts do not follow from its measurements."];
}

/** An inventory that promised witnesses needs one certificate for each case that claims one. */
export function retentionProblems(inventory: Inventory, receipt: Receipt): string[] {
  if (inventory.witnessRetentionVersion === undefined) return [];
  if (!receipt.certificateInventory) return ['The receipt has lost its certificate inventory.'];
  const claimed = receipt.tasks.flatMap((task) =>
    task.measured.cases.filter(isCertified).map((one) => [task.id, one.case]),
  );
  const kept = receipt.certificateInventory.map((one) => [one.task, one.case]);
  return same(kept, claimed)
    ? []
    : ["The certificate inventory does not match the receipt's cases."];
}
