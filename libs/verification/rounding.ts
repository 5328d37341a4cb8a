// The one rounding rule, exact however large the product.
import { PPM } from '#protocol';

/** `round(a × b × c / divisor)`, halves away from zero. A share of nothing is 0. */
export function roundProduct(a: number, b: number, c: number, divisor: number): number {
  if (divisor <= 0) return 0;
  const product = a * b * c;
  // Only absurd facts overflow. The result then equals no amount, and so is reported.
  if (!Number.isFinite(product)) return product;
  const size = Math.abs(product);
  let rounded: number;
  if (size <= Number.MAX_SAFE_INTEGER) {
    // The quotient of two safe integers never rounds up to the next whole number.
    const quotient = Math.floor(size / divisor);
    rounded = quotient + (2 * (size - quotient * divisor) >= divisor ? 1 : 0);
  } else {
    const exact = BigInt(Math.abs(a)) * BigInt(Math.abs(b)) * BigInt(Math.abs(c));
    rounded = Number((2n * exact + BigInt(divisor)) / (2n * BigInt(divisor)));
  }
  return product < 0 ? 0 - rounded : rounded;
}

/** `round(amount × part / whole)`. */
export function proportion(amount: number, part: number, whole: number): number {
  return roundProduct(amount, part, 1, whole);
}

export function timesPpm(amount: number, ppm: number): number {
  return roundProduct(amount, ppm, 1, PPM);
}

export function dailyCents(monthlyCents: number): number {
  return roundProduct(monthlyCents, 12, 1, 365);
}

/** Part `index`, from 0, of `total` split into `parts` of equal weight. */
export function evenPart(total: number, index: number, parts: number): number {
  return proportion(total, index + 1, parts) - proportion(total, index, parts);
}
