// The renewal verifier: each term is quoted, decided and renewed on its days, at the price judged.
import { Composite } from '../composite.js';
import type { Context } from '../verifier.js';
import { Appraisals } from './appraisals.js';
import { Leaving } from './leaving.js';
import { Offers } from './offers.js';
import { Precedent } from './precedent.js';
import { Terms } from './terms.js';
import { Upsets } from './upsets.js';

export class RenewalVerifier extends Composite {
  constructor(context: Context) {
    const rules = context.spec.operating?.renewal;
    super(context, (shared) => {
      if (!rules) return [];
      const leaving = new Leaving(shared, rules);
      return [
        leaving,
        new Upsets(shared),
        new Terms(shared, rules, leaving),
        new Offers(shared, rules),
        new Precedent(shared, rules),
        new Appraisals(shared, leaving),
      ];
    });
  }
}
