// The certifications that the company holds.
import type { Spec } from '#records';

export class Certifications {
  /** The last day of each that is held. */
  readonly held = new Map<string, number>();
  private readonly neededByTier;

  constructor(spec: Spec) {
    const tiers = spec.operating?.accounts?.tiers;
    this.neededByTier = new Map(tiers?.map((tier) => [tier.id, tier.certification]));
  }

  /** True also for a tier that needs none. */
  covers(tier: string): boolean {
    const needed = this.neededByTier.get(tier);
    return needed === undefined || this.held.has(needed);
  }
}
