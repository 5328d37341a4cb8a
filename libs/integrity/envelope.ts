// An in-toto v1 statement in a DSSE envelope. Both formats tell readers to ignore unknown fields,
// so, unlike the project's other schemas, these are not strict.
import type { KeyObject } from 'node:crypto';
import { z } from 'zod';
import { canonicalJson } from './canonical-json.js';
import { isSignedBy, keyIdOf, signBytes } from './keys.js';

const PAYLOAD_TYPE = 'application/vnd.in-toto+json';
const STATEMENT_TYPE = 'https://in-toto.io/Statement/v1';
/** Each one costs a pass over the payload for every trusted key. */
const MAX_SIGNATURES = 64;

const digest = z
  .record(z.string(), z.string().min(1))
  .refine((hashes) => Object.keys(hashes).length > 0, 'Give at least one hash');

const statementSchema = z.object({
  _type: z.literal(STATEMENT_TYPE),
  subject: z.array(z.looseObject({ name: z.string().optional(), digest })).min(1),
  predicateType: z.url(),
  predicate: z.record(z.string(), z.unknown()).default({}),
});
export type Statement = z.infer<typeof statementSchema>;

/** Node's decoder skips what it does not know, so the text must be what the bytes encode to. */
const base64 = z.string().transform((text, context) => {
  const bytes = Buffer.from(text, 'base64');
  const standard = bytes.toString('base64');
  const urlSafe = bytes.toString('base64url');
  const padding = standard.slice(urlSafe.length);
  const forms = [standard, standard.slice(0, urlSafe.length), urlSafe, urlSafe + padding];
  if (!forms.includes(text)) context.addIssue('This is neither standard nor URL-safe base64');
  return bytes;
});

const envelopeSchema = z.object({
  payloadType: z.string(),
  payload: base64,
  signatures: z.array(z.object({ sig: base64 })).max(MAX_SIGNATURES),
});

export interface Envelope {
  payloadType: string;
  payload: string;
  signatures: { keyid: string; sig: string }[];
}

export class EnvelopeError extends Error {
  override readonly name = 'EnvelopeError';

  constructor(
    readonly code: 'bad-envelope' | 'untrusted' | 'wrong-payload-type' | 'bad-statement',
    message: string,
  ) {
    super(message);
  }
}

function reasonOf({ issues: [first] }: z.ZodError): string {
  return [first?.path.join('.'), first?.message].filter(Boolean).join(': ');
}

function parseStatement(written: unknown): Statement {
  const { data, error } = statementSchema.safeParse(written);
  if (data) return data;
  throw new EnvelopeError('bad-statement', `This is no in-toto v1 statement (${reasonOf(error)}).`);
}

function jsonOf(payload: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(payload));
  } catch {
    throw new EnvelopeError('bad-statement', 'The signed payload is not JSON in UTF-8.');
  }
}

/** What DSSE signs. Its lengths count bytes. */
export function preAuthenticationEncoding(payloadType: string, payload: Uint8Array): Buffer {
  const head = `DSSEv1 ${Buffer.byteLength(payloadType)} ${payloadType} ${payload.length} `;
  return Buffer.concat([Buffer.from(head), payload]);
}

export function signStatement(stated: Omit<Statement, '_type'>, privateKey: KeyObject): Envelope {
  const payload = Buffer.from(canonicalJson(parseStatement({ ...stated, _type: STATEMENT_TYPE })));
  const signature = signBytes(preAuthenticationEncoding(PAYLOAD_TYPE, payload), privateKey);
  return {
    payloadType: PAYLOAD_TYPE,
    payload: payload.toString('base64'),
    signatures: [{ keyid: keyIdOf(privateKey), sig: signature.toString('base64') }],
  };
}

/**
 * The statement in the very bytes that a trusted key signed. Anyone can change a `keyid`, so every
 * key is tried. The caller still checks the subject and the predicate's type.
 */
export function openEnvelope(envelope: unknown, trustedKeys: readonly KeyObject[]): Statement {
  const { data, error } = envelopeSchema.safeParse(envelope);
  if (!data) {
    throw new EnvelopeError('bad-envelope', `This is no DSSE envelope (${reasonOf(error)}).`);
  }
  const signed = preAuthenticationEncoding(data.payloadType, data.payload);
  if (!data.signatures.some(({ sig }) => trustedKeys.some((key) => isSignedBy(signed, sig, key)))) {
    const message = 'No trusted key signed this: it was changed, or its signer is not trusted.';
    throw new EnvelopeError('untrusted', message);
  }
  if (data.payloadType !== PAYLOAD_TYPE) {
    throw new EnvelopeError('wrong-payload-type', `The signed payload is not ${PAYLOAD_TYPE}.`);
  }
  return parseStatement(jsonOf(data.payload));
}
