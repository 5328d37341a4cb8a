import { z } from 'zod';
import { describeWithVectors, readVector } from '../../test/testing/vectors.js';
import { canonicalHash, canonicalJson } from './canonical-json.js';

test('keys sort by code unit, also when they look like integers', () => {
  expect(canonicalJson({ b: 1, 10: 2, 9: 3, B: [-0] })).toBe('{"10":2,"9":3,"B":[0],"b":1}');
});

test.each([NaN, Infinity, '\ud800', undefined])('%p has no canonical form', (value) => {
  expect(() => canonicalJson(value)).toThrow();
});

describeWithVectors('the RFC 8785 vectors', () => {
  test.each(['arrays', 'french', 'structures', 'unicode', 'values', 'weird'])('%s', (name) => {
    const input: unknown = JSON.parse(readVector(`jcs/input/${name}.json`));
    const hashes = z
      .object({ sha256: z.record(z.string(), z.string()) })
      .parse(JSON.parse(readVector('jcs/output-sha256.json')));
    expect(canonicalJson(input)).toBe(readVector(`jcs/output/${name}.json`));
    expect(canonicalHash(input)).toBe(hashes.sha256[name]);
  });

  test('numbers', () => {
    const row = z.object({ ieee754Hex: z.string(), expected: z.string().nullable() });
    const { vectors } = z
      .object({ vectors: z.array(row).nonempty() })
      .parse(JSON.parse(readVector('jcs/numbers.json')));
    for (const { ieee754Hex, expected } of vectors) {
      const encode = () => canonicalJson(Buffer.from(ieee754Hex, 'hex').readDoubleBE());
      if (expected === null) expect(encode).toThrow();
      else expect(encode()).toBe(expected);
    }
  });
});
