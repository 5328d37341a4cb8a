// Keyed draws. Each is a function of (seed, mechanism.purpose, subject, period) alone, so two
// agents on one seed meet the same luck, and nothing can be rerolled.
import type { MechanismName, Seed } from '#records';
import { clamp, power, squareRoot } from './arithmetic.js';
import { philox, type Words } from './philox.js';

export type Purpose = `${MechanismName}.${string}`;

const WORD = 4_294_967_296;
/** Below this many expected outcomes, a count is drawn exactly. */
const EXACT_BELOW = 30;
/** The sum of four uniform numbers has a variance of one third. */
const ROOT_OF_THREE = 1.7320508075688772;

function stir(hash: number, code: number): number {
  const product = Math.imul(hash ^ code, 0x5bd1e995);
  return product ^ (product >>> 15);
}

function digest(text: string, salt: number): number {
  let hash = salt | 0;
  for (let index = 0; index < text.length; index += 1) hash = stir(hash, text.charCodeAt(index));
  return hash;
}

/** Every one of a secret seed's 256 bits reaches both the key and the counter. */
function expandSeed(seed: Seed): { key: Words; mask: Words } {
  const hex = typeof seed === 'string' ? seed : seed.toString(16).padStart(64, '0');
  const word = (index: number) => Number.parseInt(hex.slice(index * 8, index * 8 + 8), 16);
  const high = philox([word(0), word(1), word(2), word(3)], word(6), word(7));
  const low = philox([word(4), word(5), word(6), word(7)], high[0], high[1]);
  return { key: philox(high, low[0], low[1]), mask: philox(low, high[2], high[3]) };
}

/** The smallest count whose cumulative probability exceeds the uniform number. */
function invertBinomial(trials: number, probability: number, uniform: number): number {
  const odds = probability / (1 - probability);
  let mass = power(1 - probability, trials);
  let count = 0;
  for (let reached = mass; reached <= uniform && count < trials && mass > 0; reached += mass) {
    mass *= (odds * (trials - count)) / (count + 1);
    count += 1;
  }
  return count;
}

/** The chance that four uniform numbers add up to less than this: the Irwin-Hall distribution. */
function rankOfSum(total: number): number {
  if (total > 2) return 1 - rankOfSum(4 - total);
  return (power(total, 4) - 4 * power(Math.max(0, total - 1), 4)) / 24;
}

export class Draws {
  private readonly key: Words;
  private readonly mask: Words;
  private readonly purposeDigests = new Map<Purpose, number>();

  constructor(seed: Seed) {
    ({ key: this.key, mask: this.mask } = expandSeed(seed));
  }

  /** From 0 up to, but not including, 1. */
  uniform(purpose: Purpose, subject: string, period: number): number {
    return this.words(purpose, subject, period)[0] / WORD;
  }

  /** A whole number; both ends are included. */
  between(purpose: Purpose, subject: string, period: number, min: number, max: number): number {
    return min + Math.floor(this.uniform(purpose, subject, period) * (max - min + 1));
  }

  /** Rounds up or down at random, so that the mean is kept. */
  rounded(purpose: Purpose, subject: string, period: number, mean: number): number {
    return Math.floor(mean + this.uniform(purpose, subject, period));
  }

  /** Lucky keys stay lucky whatever the trials and probability, which pairs two agents' results. */
  binomial(purpose: Purpose, subject: string, period: number, trials: number, chance: number) {
    if (trials === 0 || chance <= 0) return 0;
    if (chance >= 1) return trials;
    const words = this.words(purpose, subject, period);
    // Exact and approximate counts read the same luck, or it would change where they meet.
    const luck = (words[0] + words[1] + words[2] + words[3]) / WORD;
    const mean = trials * chance;
    if (mean < EXACT_BELOW && chance <= 0.5) return invertBinomial(trials, chance, rankOfSum(luck));
    if (trials - mean < EXACT_BELOW) {
      return trials - invertBinomial(trials, 1 - chance, rankOfSum(4 - luck));
    }
    const deviations = (luck - 2) * ROOT_OF_THREE;
    return clamp(Math.round(mean + deviations * squareRoot(mean * (1 - chance))), 0, trials);
  }

  /** Arrivals around a mean, with close to a Poisson spread. */
  arrivals(purpose: Purpose, subject: string, period: number, mean: number): number {
    const chances = Math.ceil(mean * 20);
    return this.binomial(purpose, subject, period, chances, mean / Math.max(1, chances));
  }

  private words(purpose: Purpose, subject: string, period: number): Words {
    const { key, mask } = this;
    let purposeDigest = this.purposeDigests.get(purpose);
    if (purposeDigest === undefined) {
      purposeDigest = digest(purpose, key[2]);
      this.purposeDigests.set(purpose, purposeDigest);
    }
    // Two digests of the subject, in one pass over it.
    let first = key[2] | 0;
    let second = key[3] | 0;
    for (let index = 0; index < subject.length; index += 1) {
      const code = subject.charCodeAt(index);
      first = stir(first, code);
      second = stir(second, code);
    }
    const counter: Words = [
      mask[0] ^ first,
      mask[1] ^ second,
      mask[2] ^ period,
      mask[3] ^ purposeDigest,
    ];
    return philox(counter, key[0], key[1]);
  }
}
