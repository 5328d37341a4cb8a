// Signed statements about a witness: its seal, and the certificate that its instance can be solved.
// They hold hashes only, so neither tells a seed, a value or a command.
import type { KeyObject } from 'node:crypto';
import { z } from 'zod';
import { openEnvelope, signStatement, type Envelope } from '#integrity';
import { id } from '#protocol';
import { hash } from '#records';

const CERTIFICATE_TYPE = 'urn:worldseq:feasibility-certificate:1';
const SEAL_TYPE = 'urn:worldseq:seal:1';

/** One exact registered instance. */
const bindingSchema = z.strictObject({
  inventoryHash: hash,
  instances: z.enum(['development', 'protected']),
  task: id,
  case: id,
  sourceHash: hash,
  companyHash: hash,
  taskHash: hash,
  specHash: hash,
  seedHash: hash,
});
export type Binding = z.infer<typeof bindingSchema>;

/** `witnessHash` is of the journal's whole text, so that damage shows without a replay. */
const certificateSchema = bindingSchema.extend({ journalHash: hash, witnessHash: hash });
export type Certificate = z.infer<typeof certificateSchema>;

export const envelopeSchema = z.strictObject({
  payloadType: z.string(),
  payload: z.string(),
  signatures: z.array(z.strictObject({ keyid: z.string(), sig: z.string() })),
}) satisfies z.ZodType<Envelope>;

const MEANINGS: Record<keyof Binding, string> = {
  inventoryHash: 'inventory',
  instances: 'mode',
  task: 'task',
  case: 'case',
  sourceHash: 'source hash',
  companyHash: 'company',
  taskHash: 'task',
  specHash: 'world',
  seedHash: 'seed',
};

/** In words, what `found` has that is not as in `wanted`. */
export function differences(found: Partial<Binding>, wanted: Binding): string[] {
  const fields = bindingSchema.keyof().options;
  const differing = fields.filter((field) => field in found && found[field] !== wanted[field]);
  return [...new Set(differing.map((field) => MEANINGS[field]))];
}

export class CertificateError extends Error {
  override readonly name = 'CertificateError';
}

function subjectOf(journalHash: string) {
  return [{ name: 'journal', digest: { sha256: journalHash } }];
}

export function signSeal(journalHash: string, key: KeyObject): Envelope {
  const subject = subjectOf(journalHash);
  return signStatement({ subject, predicateType: SEAL_TYPE, predicate: {} }, key);
}

/** The hash of the journal whose seal a trusted key signed. */
export function openSeal(envelope: unknown, trustedKeys: readonly KeyObject[]): string | undefined {
  const { subject, predicateType } = openEnvelope(envelope, trustedKeys);
  return predicateType === SEAL_TYPE ? subject[0]?.digest.sha256 : undefined;
}

export function signCertificate(certificate: Certificate, key: KeyObject): Envelope {
  const subject = subjectOf(certificate.journalHash);
  return signStatement({ subject, predicateType: CERTIFICATE_TYPE, predicate: certificate }, key);
}

/** Throws an EnvelopeError unless a trusted key signed it, or a CertificateError unless it is this one. */
export function openCertificate(
  envelope: unknown,
  binding: Binding,
  trustedKeys: readonly KeyObject[],
): Certificate {
  const { subject, predicateType, predicate } = openEnvelope(envelope, trustedKeys);
  const certificate = certificateSchema.safeParse(predicate).data;
  const isOfSubject = certificate?.journalHash === subject[0]?.digest.sha256;
  if (predicateType !== CERTIFICATE_TYPE || !certificate || !isOfSubject) {
    throw new CertificateError('The signed statement is no feasibility certificate.');
  }
  const others = differences(certificate, binding);
  if (others.length === 0) return certificate;
  throw new CertificateError(`The certificate is for another ${others.join(', ')}.`);
}
