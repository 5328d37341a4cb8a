// The one check between a secret seed and an episode. It reads no registry, so any store can use it.
import type { KeyObject } from 'node:crypto';
import { instanceOf, type Task } from '#catalog';
import { canonicalHash, EnvelopeError, sourceHash } from '#integrity';
import { InputError } from '#protocol';
import type { Instance } from '#records';
import type { AdmissionRecord } from '../admission/folder.js';
import { bindingOf, isListedAs, type Inventory } from '../admission/inventory.js';
import { isSignedByOneOf, receiptProblems, retentionProblems } from '../admission/receipt.js';
import { STANDARD_ROLLOUTS } from '../tune/tune.js';
import { CertificateError, openCertificate, type Certificate } from '../witness/certificate.js';
import { publicWorldProblem } from './public-worlds.js';

export type RefusalCode =
  | 'unknown'
  | 'retired'
  | 'public-world'
  | 'historical'
  | 'lowered-floor'
  | 'other-source'
  | 'other-task'
  | 'other-seed'
  | 'bad-receipt'
  | 'untrusted'
  | 'not-admitted'
  | 'no-certificate'
  | 'wrong-certificate'
  | 'damaged-witness';

/** Its message never holds a seed. */
export class IssuanceRefused extends InputError {
  constructor(
    readonly code: RefusalCode,
    id: string,
    reason: string,
  ) {
    super(`${id} cannot be issued. ${reason}`);
  }
}

/** What a registry holds of one instance. */
export interface HeldInstance extends AdmissionRecord {
  id: string;
  seed: string;
  retired: boolean;
}

export interface Trust {
  /** The issuer's own private corpus. */
  tasks: readonly Task[];
  /** Pinned apart from the registry: a key that it holds proves nothing. */
  trustedKeys: readonly KeyObject[];
}

const REGISTER_AGAIN = 'Register and certify new instances.';

function registeredTask({ id, inventory, seed }: HeldInstance, tasks: readonly Task[]): Task {
  const refusal = (code: RefusalCode, reason: string) => new IssuanceRefused(code, id, reason);
  const listed = inventory.tasks.find(({ secretCases }) =>
    secretCases.some((one) => one.id === id),
  );
  if (!listed || inventory.instances !== 'protected') {
    throw refusal('unknown', 'No protected inventory lists it.');
  }
  const task = tasks.find((one) => one.id === listed.id && isListedAs(one, listed));
  if (!task) {
    const wayOut = 'Give the corpus that it was registered from with --corpus.';
    throw refusal('other-task', `It is for another task than any in this corpus. ${wayOut}`);
  }
  const problem = publicWorldProblem(task);
  if (problem) throw refusal('public-world', problem);
  if (canonicalHash(seed) !== bindingOf({ inventory, task: task.id, case: id }).seedHash) {
    throw refusal('other-seed', 'The schedule holds another seed than was registered. Restore it.');
  }
  return task;
}

function inventoryRefusal(inventory: Inventory): [RefusalCode, string] | undefined {
  if (inventory.witnessRetentionVersion === undefined) {
    return ['historical', 'Its inventory kept no witnesses, and is only history.'];
  }
  if (inventory.rolloutFloor < STANDARD_ROLLOUTS) {
    return ['lowered-floor', `It was admitted on searches of under ${STANDARD_ROLLOUTS} rollouts.`];
  }
  if (inventory.sourceHash === sourceHash()) return undefined;
  return ['other-source', `It is for another source hash, ${inventory.sourceHash}.`];
}

/** Throws IssuanceRefused unless the instance has a current certificate from a trusted key. */
export function checkIssuance(
  held: HeldInstance,
  { tasks, trustedKeys }: Trust,
): { instance: Instance; certificate: Certificate } {
  const { id, inventory, receipt, seed } = held;
  const refusal = (code: RefusalCode, reason: string) => new IssuanceRefused(code, id, reason);
  if (held.retired) throw refusal('retired', 'It is retired. Issue another.');
  const [code, reason] = inventoryRefusal(inventory) ?? [];
  if (code) throw refusal(code, `${reason ?? ''} ${REGISTER_AGAIN}`);
  const task = registeredTask(held, tasks);

  if (!receipt) {
    throw refusal('no-certificate', 'It has no certificate. Run `worldseq instances certify`.');
  }
  const [problem] = [
    ...retentionProblems(inventory, receipt),
    ...receiptProblems(inventory, receipt),
  ];
  if (problem)
    throw refusal('bad-receipt', `${problem} Restore the receipt, or remove it and certify again.`);
  const untrusted = 'Give the public half of the key that certified it with --trust.';
  if (!isSignedByOneOf(receipt, trustedKeys)) {
    throw refusal('untrusted', `No trusted key signed its receipt. ${untrusted}`);
  }
  const verdict = receipt.tasks.find((one) => one.id === task.id)?.verdict;
  if (verdict !== 'admitted') {
    throw refusal(
      'not-admitted',
      `Its task is not admitted: the verdict is ${verdict ?? 'missing'}.`,
    );
  }
  const retained = receipt.certificateInventory?.find((one) => one.case === id);
  if (!retained) {
    throw refusal('no-certificate', 'It has no certificate: the reference does not pass it.');
  }
  try {
    const binding = bindingOf({ inventory, task: task.id, case: id });
    const certificate = openCertificate(retained.certificate, binding, trustedKeys);
    return { instance: instanceOf(task, seed), certificate };
  } catch (error) {
    if (error instanceof EnvelopeError && error.code === 'untrusted') {
      throw refusal('untrusted', `No trusted key signed its certificate. ${untrusted}`);
    }
    if (!(error instanceof CertificateError || error instanceof EnvelopeError)) throw error;
    throw refusal('wrong-certificate', `${error.message} ${REGISTER_AGAIN}`);
  }
}
