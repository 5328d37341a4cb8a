// What an ended contract or a closed batch costs is billed before anything else happens.
import type { Fact, FactNamed } from '#records';
import type { Checks } from '../checks.js';
import type { Part, PartContext } from '../composite.js';

export class LossBills implements Part {
  private readonly owed: Pick<FactNamed<'bill-raised'>, 'kind' | 'amountCents'>[] = [];
  private owedTo = '';

  constructor(private readonly context: PartContext) {}

  check(fact: Fact): void {
    if (this.owed.length === 0) return;
    if (fact.type !== 'bill-raised' && fact.type !== 'invoice-credited') this.dayEnded(fact.day);
  }

  static readonly checks: Checks<LossBills> = {
    'bill-raised': (self, fact) => self.checkBill(fact),
    'batch-closed': (self, fact) => self.owe(fact, 'refund', fact.refundCents),
    'contract-ended': (self, fact) => {
      const account = self.context.registers.accounts.byId.get(fact.subject);
      let refundCents = (account?.creditCents ?? 0) + fact.unearnedCents;
      for (const { openCents } of account?.invoices.values() ?? []) refundCents -= openCents;
      self.owe(fact, 'refund', refundCents);
      self.owe(fact, 'one-off', fact.remedyCents);
    },
  };

  dayEnded(day: number): void {
    if (this.owed.length === 0) return;
    this.owed.length = 0;
    this.context.problems.missing(day, 'bill-raised', this.owedTo);
  }

  private owe({ subject }: Fact, kind: 'refund' | 'one-off', amountCents: number): void {
    this.owedTo = subject;
    if (amountCents > 0) this.owed.push({ kind, amountCents });
  }

  private checkBill(fact: FactNamed<'bill-raised'>): void {
    const { spec, problems } = this.context;
    const bill = this.owed.shift();
    if (bill) {
      problems.equal(fact, 'kind', bill.kind, fact.kind);
      problems.equal(fact, 'amountCents', bill.amountCents, fact.amountCents);
      problems.equal(fact, 'dueDay', fact.day + spec.books.vendorNetDays, fact.dueDay);
    } else if (fact.kind === 'refund') {
      problems.with(fact, 'an ended contract or a closed batch to refund', 'none');
    }
  }
}
