import { createPrivateKey, createPublicKey, verify } from 'node:crypto';
import { z } from 'zod';
import { describeWithVectors, readVector } from '../../test/testing/vectors.js';
import { sha256 } from './canonical-json.js';
import { EnvelopeError, openEnvelope, preAuthenticationEncoding } from './envelope.js';
import { signStatement, type Envelope, type Statement } from './envelope.js';
import { generateKeyPair, keyIdOf, signBytes } from './keys.js';

const [signer, stranger] = [generateKeyPair(), generateKeyPair()];
const stated = {
  subject: [{ name: 'journal', digest: { sha256: sha256('journal') } }],
  predicateType: 'https://example.com/seal/v1',
  // At any offset, these runs encode to both characters in which the alphabets differ.
  predicate: { note: '€ ???>>>' },
};
const statement = { _type: 'https://in-toto.io/Statement/v1', ...stated };
const envelope = signStatement(stated, signer.privateKey);
const { payload, signatures } = envelope;

function signed(body: string | Buffer, payloadType = envelope.payloadType) {
  const bytes = Buffer.from(body);
  const sig = signBytes(preAuthenticationEncoding(payloadType, bytes), signer.privateKey);
  const signature = { sig: sig.toString('base64') };
  return { payloadType, payload: bytes.toString('base64'), signatures: [signature] };
}

function outcome(given: unknown, keys = [signer.publicKey]) {
  try {
    return openEnvelope(given, keys);
  } catch (error) {
    if (error instanceof EnvelopeError) return error.code;
    throw error;
  }
}

test('a statement opens with any trusted key that signed it, and with no other', () => {
  expect(signatures[0]?.keyid).toBe(keyIdOf(signer.publicKey));
  expect(outcome(envelope, [stranger.publicKey, signer.publicKey])).toEqual(statement);
  expect(outcome(envelope, [stranger.publicKey])).toBe('untrusted');
  expect(outcome(envelope, [])).toBe('untrusted');
});

test('lengths are counted in bytes', () => {
  expect(preAuthenticationEncoding('é', Buffer.from('€')).toString()).toBe('DSSEv1 2 é 3 €');
});

test('a key id neither grants trust nor withholds it', () => {
  const naming = (keyid: string, from: Envelope) => ({
    ...from,
    signatures: from.signatures.map(({ sig }) => ({ keyid, sig })),
  });
  const foreign = signStatement(stated, stranger.privateKey);
  expect(outcome(naming(keyIdOf(signer.publicKey), foreign))).toBe('untrusted');
  expect(outcome(naming(keyIdOf(stranger.publicKey), envelope))).toEqual(statement);
  const both = [...foreign.signatures, ...signatures];
  expect(outcome({ ...envelope, signatures: both })).toEqual(statement);
});

test('either alphabet is read, padded or not, but not a mixture', () => {
  const standard = signed(JSON.stringify(statement).padEnd(401));
  expect(standard.payload).toMatch(/\/.*\+.*==$/);
  const urlSafe = standard.payload.replaceAll('+', '-').replaceAll('/', '_');
  for (const text of [standard.payload, urlSafe]) {
    expect(outcome({ ...standard, payload: text })).toEqual(statement);
    expect(outcome({ ...standard, payload: text.slice(0, -2) })).toEqual(statement);
    expect(outcome({ ...standard, payload: text.slice(0, -1) })).toBe('bad-envelope');
  }
  expect(outcome({ ...standard, payload: urlSafe.replace('-', '+') })).toBe('bad-envelope');
});

test('unknown fields are ignored, and an absent predicate is empty', () => {
  const { predicate, ...bare } = statement;
  const later = signed(JSON.stringify({ ...bare, later: 1 }));
  const extended = later.signatures.map((signature) => ({ ...signature, later: 1 }));
  const opened = outcome({ ...later, signatures: extended, predicate });
  expect(opened).toEqual({ ...bare, predicate: {} });
});

test.each([
  ['no object', 'bad-envelope', null],
  ['a stray character', 'bad-envelope', { ...envelope, payload: `!${payload}` }],
  ['a line break', 'bad-envelope', { ...envelope, payload: `${payload}\n` }],
  ['a garbled signature', 'bad-envelope', { ...envelope, signatures: [{ sig: '*' }] }],
  ['65 signatures', 'bad-envelope', { ...envelope, signatures: Array(65).fill(signatures[0]) }],
  ['no signature', 'untrusted', { ...envelope, signatures: [] }],
  ['a short signature', 'untrusted', { ...envelope, signatures: [{ sig: 'AAAA' }] }],
  ['a changed payload', 'untrusted', { ...envelope, payload: `A${payload.slice(1)}` }],
  ['a changed type', 'untrusted', { ...envelope, payloadType: 'text/plain' }],
  ['another signed type', 'wrong-payload-type', signed(JSON.stringify(statement), 'text/plain')],
  ['signed words', 'bad-statement', signed('words')],
  ['no UTF-8', 'bad-statement', signed(Buffer.from(JSON.stringify(statement), 'latin1'))],
  ['another version', 'bad-statement', signed(JSON.stringify({ ...statement, _type: 'v2' }))],
])('%s is refused as %s', (_, code, given) => {
  expect(outcome(given)).toBe(code);
});

test('a subject with no digest is not signed', () => {
  const unbound = { ...stated, subject: [{ digest: {} }] };
  expect(() => signStatement(unbound, signer.privateKey)).toThrow('subject.0.digest');
});

describeWithVectors('DSSE vectors', () => {
  const sealed = z.object({
    payloadType: z.string(),
    payload: z.string(),
    signatures: z.tuple([z.object({ sig: z.string() })]),
  });
  const publicJwkDerived = z.record(z.string(), z.string());
  const vectors = z.object({
    published: z.object({ pae: z.string(), publicJwkDerived, envelope: sealed }),
    derived: z.object({ statement: z.custom<Statement>(), paeHex: z.hex(), envelope: sealed }),
  });
  const read = () => vectors.parse(JSON.parse(readVector('dsse.json')));
  const signedBytes = (of: z.infer<typeof sealed>) =>
    preAuthenticationEncoding(of.payloadType, Buffer.from(of.payload, 'base64'));

  test("the specification's ECDSA signature covers the same encoding", () => {
    const { published } = read();
    const bytes = signedBytes(published.envelope);
    const key = createPublicKey({ key: published.publicJwkDerived, format: 'jwk' });
    const signature = Buffer.from(published.envelope.signatures[0].sig, 'base64');
    expect(bytes.toString()).toBe(published.pae);
    expect(verify('sha256', bytes, { key, dsaEncoding: 'ieee-p1363' }, signature)).toBe(true);
  });

  test('the Ed25519 envelope is made byte for byte, and opens', () => {
    const { derived } = read();
    const keys = z
      .object({
        derPrefixes: z.object({ pkcs8: z.hex() }),
        vectors: z.tuple([z.object({ seedHex: z.hex() })], z.unknown()),
      })
      .parse(JSON.parse(readVector('ed25519.json')));
    const key = Buffer.from(keys.derPrefixes.pkcs8 + keys.vectors[0].seedHex, 'hex');
    const privateKey = createPrivateKey({ key, format: 'der', type: 'pkcs8' });
    expect(signedBytes(derived.envelope).toString('hex')).toBe(derived.paeHex);
    expect(signStatement(derived.statement, privateKey)).toMatchObject(derived.envelope);
    expect(outcome(derived.envelope, [createPublicKey(privateKey)])).toEqual(derived.statement);
  });
});
