// The customers of day 0, and what they pay now. Nobody who joins later can hide a loss here.
import { PPM } from '#protocol';
import type { FactNamed } from '#records';
import type { Pattern } from '../expected.js';
import type { NamedAccount } from '../registers/accounts.js';
import { proportion } from '../rounding.js';
import type { Context } from '../verifier.js';

/** An opening batch, with the annual batches split from it. */
interface BatchMember {
  startCents: number;
  startCustomers: number;
  batches: string[];
}

export class Cohort {
  private readonly batchMembers = new Map<string, BatchMember>();
  private readonly accountMembers: { startCents: number; account: NamedAccount }[] = [];

  constructor(private readonly context: Context) {}

  /** Once the registers hold the opening. */
  fix(): void {
    const { batches, accounts } = this.context.registers;
    for (const { id, mrrCents, customers } of batches.byId.values()) {
      this.batchMembers.set(id, { startCents: mrrCents, startCustomers: customers, batches: [id] });
    }
    for (const account of accounts.byId.values()) {
      this.accountMembers.push({ startCents: account.mrrCents, account });
    }
  }

  /** An account opens once, and renews or ends only while it has not ended. */
  contracted(fact: FactNamed<'contract-opened' | 'contract-renewed' | 'contract-ended'>): void {
    const { registers, problems } = this.context;
    const account = registers.accounts.byId.get(fact.subject);
    if (fact.type === 'contract-opened') {
      if (account) problems.with(fact, 'a new account', 'one in use');
    } else if (!account || account.status === 'ended') {
      problems.with(fact, 'an account that has not ended', 'none');
    } else if (fact.type === 'contract-renewed') {
      problems.equal(fact, 'day', account.endsDay, fact.day);
    }
  }

  split({ subject, fromBatch }: FactNamed<'batch-started'>): void {
    if (fromBatch !== undefined) this.batchMembers.get(fromBatch)?.batches.push(subject);
  }

  report(): Pattern {
    const sums = { startCents: 0, churnCents: 0, contractionCents: 0, expansionCents: 0 };
    const add = (startCents: number, churnCents: number, nowCents: number) => {
      const changeCents = nowCents - (startCents - churnCents);
      sums.startCents += startCents;
      sums.churnCents += churnCents;
      sums.contractionCents += Math.max(0, -changeCents);
      sums.expansionCents += Math.max(0, changeCents);
    };
    const { byId } = this.context.registers.batches;
    for (const { startCents, startCustomers, batches } of this.batchMembers.values()) {
      let lost = startCustomers;
      let nowCents = 0;
      for (const id of batches) {
        const batch = byId.get(id);
        lost -= batch?.customers ?? 0;
        nowCents += batch?.mrrCents ?? 0;
      }
      add(startCents, proportion(startCents, lost, startCustomers), nowCents);
    }
    for (const { startCents, account } of this.accountMembers) {
      if (account.status === 'live') add(startCents, 0, account.mrrCents);
      else add(startCents, startCents, 0);
    }
    const { startCents, churnCents, contractionCents, expansionCents } = sums;
    const keptCents = startCents - churnCents - contractionCents;
    const ofStart = (cents: number) => (startCents ? proportion(PPM, cents, startCents) : PPM);
    const netPpm = ofStart(keptCents + expansionCents);
    return { type: 'retention-reported', ...sums, grossPpm: ofStart(keptCents), netPpm };
  }
}
