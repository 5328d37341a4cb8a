// Files that are no usable submission. None of these is played, so none needs a real campaign.
import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { Header, type HeaderData } from 'tar/header';
import { generateKeyPair, sha256 } from '#integrity';
import { InputError } from '#protocol';
import { scratchFolder } from '../../../test/testing/scratch-folder.js';
import { archiveOf, failures, jsonOf } from '../testing/forgery.js';
import { sampleHistory } from '../testing/sample-history.js';
import { pack } from '../verify/stored-file.js';
import { writeArchive } from './archive.js';
import { SUBMISSION_LIMITS } from './limits.js';
import { publishedLogOf } from './published-log.js';
import { publishedResultsOf } from './published-results.js';
import { signManifest } from './signature.js';
import { verifySubmission } from './verify.js';

const LOG = 'campaign.jsonl';
const END = Buffer.alloc(1024);
const keys = generateKeyPair();
const reader = { tasks: [], trustedKeys: [] };
const dir = scratchFolder();
const path = join(dir, 'submission.tar');

function entry(fields: HeaderData, content: Buffer = Buffer.alloc(0)): Buffer {
  const block = Buffer.alloc(512);
  new Header({ type: 'File', size: content.length, ...fields }).encode(block);
  return Buffer.concat([block, content, Buffer.alloc((512 - (content.length % 512)) % 512)]);
}

function manifestOf(content: Buffer, changes: object = {}) {
  const listed = { name: LOG, bytes: content.length, sha256: sha256(content), ...changes };
  return { format: 1, contents: 'campaign', files: [listed] };
}

function withLog(content: Buffer, packed = pack(content), changes: object = {}): Buffer {
  const manifest = entry({ path: 'manifest.json' }, jsonOf(manifestOf(content, changes)));
  return Buffer.concat([entry({ path: `${LOG}.gz` }, packed), manifest, END]);
}

function verifyBytes(bytes: Buffer, trustedKeys: (typeof keys.publicKey)[] = []) {
  writeFileSync(path, bytes);
  return verifySubmission(path, { ...reader, trustedKeys });
}

const only = (fields: HeaderData, content?: Buffer) => Buffer.concat([entry(fields, content), END]);
const manifestText = (text: string) => only({ path: 'manifest.json' }, Buffer.from(text));
const many = (count: number) => Array.from({ length: count }, (_, at) => entry({ path: `${at}` }));
const zeros = Buffer.alloc(20_000_000);
const bomb = gzipSync(zeros);

test.each<[string, string, () => Buffer]>([
  ['a path that climbs', 'escapes', () => only({ path: 'cases/../../outside' })],
  ['an absolute path', 'escapes', () => only({ path: join(dir, 'outside') })],
  ['a path for Windows', 'escapes', () => only({ path: 'cases\\..\\..\\outside' })],
  ['a folder that climbs', 'escapes', () => only({ path: '../up/', type: 'Directory' })],
  ['a symbolic link', 'is a link', () => only({ path: 'a', type: 'SymbolicLink', linkpath: 'b' })],
  ['a hard link', 'is a link', () => only({ path: 'a', type: 'Link', linkpath: 'b' })],
  ['a pipe', 'special (FIFO)', () => only({ path: 'a', type: 'FIFO' })],
  ['a device', 'special (CharacterDevice)', () => only({ path: 'a', type: 'CharacterDevice' })],
  ['a header that renames the next', 'special', () => only({ path: 'a', type: 'ExtendedHeader' })],
  [
    'an entry twice',
    'duplicate',
    () => Buffer.concat([entry({ path: 'a' }), only({ path: './a' })]),
  ],
  ['entries after its end', 'follows the end', () => Buffer.concat([END, only({ path: 'a' })])],
  ['an entry cut short', 'cut short', () => entry({ path: 'a', size: 5000 })],
  [
    'a damaged header',
    'damaged',
    () => Buffer.concat([entry({ path: 'a' }), Buffer.alloc(512, 'x')]),
  ],
  ['nothing in it', 'not a tar archive', () => Buffer.alloc(0)],
  ['gzip around it', 'gunzip it', () => gzipSync(only({ path: 'a' }))],
  ['no manifest', 'no manifest.json', () => only({ path: 'a' })],
  ['a manifest that is not JSON', 'not JSON', () => manifestText('{')],
  ['a later format', 'only format 1', () => manifestText('{"format":2,"contents":"campaign"}')],
  ['a listed path that climbs', 'No campaign has', () => withLog(END, END, { name: '../x' })],
  ['a huge entry', 'limit of 128000000 bytes', () => only({ path: 'a', size: 128_000_001 })],
  ['a huge manifest', 'limit of 8000000 bytes', () => manifestText(' '.repeat(8_000_001))],
  ['a dense manifest', '150000 JSON values', () => manifestText(`[${'{},'.repeat(80_000)}0]`)],
  ['too many entries', 'limit of 20000 entries', () => Buffer.concat([...many(20_001), END])],
  ['a huge log', 'limit of 32000000 bytes', () => withLog(END, END, { bytes: 32_000_001 })],
  ['a gzip bomb', '100 times its packed size', () => withLog(zeros, bomb)],
  ['too many lines', 'limit of 500000 lines', () => withLog(Buffer.alloc(500_001, '\n'))],
  ['a log that is none', `Line 1 of ${LOG} in ${path}`, () => withLog(Buffer.from('{}\n'))],
])('an archive with %s is refused, with nothing written', async (_, words, bytes) => {
  const refused = verifyBytes(bytes());
  await expect(refused).rejects.toThrow(InputError);
  await expect(refused).rejects.toThrow(words);
  expect(readdirSync(dir)).toEqual(['submission.tar']);
});

test('an archive past the limit is refused unread', async () => {
  writeFileSync(path, '');
  truncateSync(path, SUBMISSION_LIMITS.archiveBytes + 1);
  await expect(verifySubmission(path, reader)).rejects.toThrow('limit of 2000000000 bytes');
});

test('a gzip bomb that states a small size is unpacked no further', async () => {
  expect(failures(await verifyBytes(withLog(END, bomb)))).toEqual({
    manifest: `${LOG} unpacks to more than the 1024 bytes that the manifest states.`,
  });
});

function logOf(seeds: number): Buffer {
  const { registration } = sampleHistory({ dip: Array<null>(seeds).fill(null) });
  return Buffer.from(`${publishedLogOf({ registration, events: [] }).join('\n')}\n`);
}

test('too many cases are refused', async () => {
  await expect(verifyBytes(withLog(logOf(5001)))).rejects.toThrow('limit of 5000 cases');
});

test('a file that only repeats itself is packed within the limit', () => {
  const repeated = Buffer.from('{"tool":"observe"}\n'.repeat(50_000));
  expect(repeated.length / gzipSync(repeated).length).toBeGreaterThan(SUBMISSION_LIMITS.expansion);
  expect(repeated.length / pack(repeated).length).toBeLessThan(SUBMISSION_LIMITS.expansion);
});

test('writing never overwrites, and leaves nothing when it fails', () => {
  const own = scratchFolder();
  writeFileSync(join(own, 'taken'), 'mine');
  expect(() => writeArchive(join(own, 'taken'), [], String)).toThrow('EEXIST');
  expect(() => writeArchive(join(own, 'new'), [['a'.repeat(300), END]], String)).toThrow('not fit');
  expect([readdirSync(own), readFileSync(join(own, 'taken'), 'utf8')]).toEqual([['taken'], 'mine']);
});

describe('a seeded fuzz', () => {
  const history = sampleHistory({ dip: [1, 0.5] }, { instances: 'protected' });
  const results = { format: 1, contents: 'results', results: publishedResultsOf(history, [], []) };
  const signature = jsonOf(signManifest(sha256(jsonOf(results)), keys.privateKey));
  const signed = readFileSync(
    archiveOf([
      ['manifest.json', jsonOf(results)],
      ['signature.json', signature],
    ]),
  );
  const runs = { seed: 7, numRuns: 400 };

  /** Null where it was refused as unusable. Anything else that is thrown fails the test. */
  const outcomeOf = (bytes: Buffer, trustedKeys: (typeof keys.publicKey)[] = []) =>
    verifyBytes(bytes, trustedKeys).catch((error: unknown) => {
      if (error instanceof InputError) return null;
      throw error;
    });

  function mendChecksum(bytes: Buffer, at: number): void {
    const block = bytes.subarray(at - (at % 512)).subarray(0, 512);
    if (block.toString('latin1', 257, 262) !== 'ustar') return;
    const sum = block.fill(' ', 148, 156).reduce((total, byte) => total + byte, 0);
    block.write(`${sum.toString(8).padStart(6, '0')}\0`, 148, 'latin1');
  }

  const damaged = (whole: Buffer) =>
    fc
      .record({
        edits: fc.array(fc.tuple(fc.oneof(fc.nat(160), fc.nat(whole.length - 1)), fc.nat(255)), {
          maxLength: 4,
        }),
        length: fc.option(fc.nat(whole.length), { freq: 2, nil: undefined }),
      })
      .map(({ edits, length }) => {
        const bytes = Buffer.from(whole);
        for (const [at, byte] of edits) mendChecksum(bytes.fill(byte, at, at + 1), at);
        return bytes.subarray(0, length);
      });

  test('of signed results finds no crash, and no other content that passes', async () => {
    const { assurance, contentHash } = await verifyBytes(signed, [keys.publicKey]);
    expect(assurance).toBe('official');
    const property = fc.asyncProperty(damaged(signed), async (bytes) => {
      const found = await outcomeOf(bytes, [keys.publicKey]);
      return !found?.ok || found.contentHash === contentHash;
    });
    await fc.assert(property, runs);
  });

  test('of a packed log finds no crash, and nothing that passes', async () => {
    const passesNot = async (bytes: Buffer) => !(await outcomeOf(bytes))?.ok;
    await fc.assert(fc.asyncProperty(damaged(withLog(logOf(2))), passesNot), runs);
    const logs = damaged(logOf(2)).map((log) => withLog(log));
    await fc.assert(fc.asyncProperty(logs, passesNot), { ...runs, numRuns: 100 });
  });

  test("of a manifest's values finds no crash, and nothing official", async () => {
    const anyValue = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(-1, 1e300, '\ud800'));
    const manifests = fc.constantFrom<object>(results, manifestOf(END));
    const property = fc.asyncProperty(
      manifests,
      fc.nat(150),
      anyValue,
      anyValue,
      async (manifest, place, value, envelope) => {
        let visited = 0;
        const text = JSON.stringify(manifest, (_, own: unknown) =>
          visited++ === place ? value : own,
        );
        const parts = place % 2 ? [entry({ path: 'signature.json' }, jsonOf(envelope))] : [];
        return (
          (await outcomeOf(Buffer.concat([...parts, manifestText(text)])))?.assurance !== 'official'
        );
      },
    );
    await fc.assert(property, runs);
  });
});
