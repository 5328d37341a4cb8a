// An admission's folder. It belongs to one inventory and one key, and is never given to another.
import type { KeyObject } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { requireUnusedFolder, same } from '#evaluation';
import { canonicalHash, generateKeyPair, keyIdOf, publicKeyPem } from '#integrity';
import { readPrivateKey, readPublicKey } from '#integrity';
import { InputError } from '#protocol';
import { jsonText, readJson, writePrivately } from '../private-files.js';
import { inventorySchema, type Inventory } from './inventory.js';
import { receiptSchema, type Receipt } from './receipt.js';

const INVENTORY_FILE = 'inventory.json';
export const RECEIPT_FILE = 'receipt.json';
export const SIGNER_FILE = 'signer.pub';
const OWN_KEY_FILE = 'signer.key';

/** The same request finds its folder again, and one with another key gets another. */
export function admissionFolderName(inventory: Inventory, key?: KeyObject): string {
  const name = canonicalHash(inventory).slice(0, 12);
  return key ? `${name}-${keyIdOf(key).slice(0, 8)}` : name;
}

export function isAdmission(dir: string): boolean {
  return existsSync(join(dir, INVENTORY_FILE));
}

export interface AdmissionRecord {
  inventory: Inventory;
  /** Null until the admission has run to its end. */
  receipt: Receipt | null;
}

/** Parses, and believes nothing. */
export function readAdmission(dir: string): AdmissionRecord {
  const receiptPath = join(dir, RECEIPT_FILE);
  return {
    inventory: readJson(join(dir, INVENTORY_FILE), inventorySchema),
    receipt: existsSync(receiptPath) ? readJson(receiptPath, receiptSchema) : null,
  };
}

/** Takes a new or empty folder, or one that holds this very inventory. */
export function freezeInventory(dir: string, inventory: Inventory): void {
  const path = join(dir, INVENTORY_FILE);
  if (!isAdmission(dir)) {
    requireUnusedFolder(dir);
    writePrivately(path, jsonText(inventory));
  } else if (!same(readJson(path, inventorySchema), inventory)) {
    throw new InputError(
      `${dir} holds an admission of other tasks, seeds, tunings or code, and is never overwritten. Give -o a new folder.`,
    );
  }
}

/** The given key, or else the folder's own, which is made if the folder has no signer yet. */
export function signerOf(dir: string, given?: KeyObject): KeyObject {
  const [ownPath, signerPath] = [join(dir, OWN_KEY_FILE), join(dir, SIGNER_FILE)];
  const signerId = existsSync(signerPath) ? keyIdOf(readPublicKey(signerPath)) : undefined;
  if (!given && !signerId && !existsSync(ownPath)) {
    writePrivately(ownPath, generateKeyPair().privateKey.export({ type: 'pkcs8', format: 'pem' }));
  }
  const key = given ?? (existsSync(ownPath) ? readPrivateKey(ownPath) : undefined);
  if (!key || (signerId && signerId !== keyIdOf(key))) {
    throw new InputError(
      `${dir} is signed by the key ${signerId ?? ''}. Give that key with --key, or use a new folder.`,
    );
  }
  if (!signerId) writePrivately(signerPath, publicKeyPem(key));
  return key;
}
