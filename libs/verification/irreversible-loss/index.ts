// The irreversible-loss verifier: every loss that was due happened, at its cost, and none is undone.
import { Composite } from '../composite.js';
import type { Context } from '../verifier.js';
import { Departures } from './departures.js';
import { Endings } from './endings.js';
import { Exits } from './exits.js';
import { LossBills } from './loss-bills.js';
import { LostProgress } from './lost-progress.js';
import { WriteOffs } from './write-offs.js';

export class IrreversibleLossVerifier extends Composite {
  constructor(context: Context) {
    const { accounts, collections, exits } = context.spec.operating ?? {};
    super(context, (shared) => {
      const leaving = exits && new Exits(shared, exits);
      return [
        new Departures(shared),
        new LostProgress(shared),
        leaving,
        accounts && new Endings(shared, leaving),
        (accounts ?? exits) && new LossBills(shared),
        collections && new WriteOffs(shared, collections),
      ];
    });
  }
}
