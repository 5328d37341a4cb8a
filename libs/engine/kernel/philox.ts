// Philox4x32-10 (Salmon, Moraes, Dror and Shaw, 2011): a counter-based generator, so that a draw
// depends on its key and on no earlier draw.
export type Words = readonly [number, number, number, number];

const MULTIPLIER_0 = 0xd2511f53;
const MULTIPLIER_1 = 0xcd9e8d57;
const KEY_STEP_0 = 0x9e3779b9;
const KEY_STEP_1 = 0xbb67ae85;

/** The top 32 bits of a 64-bit product, from 16-bit halves that a double holds exactly. */
function highProduct(a: number, b: number): number {
  const aLow = a & 0xffff;
  const aHigh = a >>> 16;
  const bLow = b & 0xffff;
  const bHigh = b >>> 16;
  const first = (Math.imul(aHigh, bLow) + (Math.imul(aLow, bLow) >>> 16)) | 0;
  const second = (Math.imul(aLow, bHigh) + (first & 0xffff)) | 0;
  return (Math.imul(aHigh, bHigh) + (first >>> 16) + (second >>> 16)) | 0;
}

export function philox(counter: Words, key0: number, key1: number): Words {
  let a = counter[0] | 0;
  let b = counter[1] | 0;
  let c = counter[2] | 0;
  let d = counter[3] | 0;
  for (let round = 0, k0 = key0 | 0, k1 = key1 | 0; round < 10; round += 1) {
    const nextA = highProduct(MULTIPLIER_1, c) ^ b ^ k0;
    const nextC = highProduct(MULTIPLIER_0, a) ^ d ^ k1;
    b = Math.imul(MULTIPLIER_1, c);
    d = Math.imul(MULTIPLIER_0, a);
    a = nextA;
    c = nextC;
    k0 = (k0 + KEY_STEP_0) | 0;
    k1 = (k1 + KEY_STEP_1) | 0;
  }
  return [a >>> 0, b >>> 0, c >>> 0, d >>> 0];
}
