// An invoice that stays unpaid is written off on its day, whole, and is never collected after.
import type { Fact, FactNamed, Operating } from '#records';
import { onAny, type Checks } from '../checks.js';
import type { Part, PartContext } from '../composite.js';
import { Transfers } from '../financial/transfers.js';
import { Agenda } from '../registers/agenda.js';

export class WriteOffs implements Part {
  /** Invoices, by the day on which they are written off if still open. */
  private readonly agenda = new Agenda<string>();
  private readonly writtenOff = new Set<string>();
  private readonly transfers;

  constructor(
    private readonly context: PartContext,
    private readonly terms: Operating['collections'],
  ) {
    this.transfers = new Transfers(context.problems);
  }

  static readonly checks: Checks<WriteOffs> = {
    'account-invoiced': (self, fact) => {
      self.checkNotWrittenOff(fact);
      self.agenda.add(fact.dueDay + self.terms.writeOffDays, fact.subject);
    },
    ...onAny(['invoice-paid', 'invoice-credited', 'invoice-factored'], (self, fact) =>
      self.checkNotWrittenOff(fact),
    ),
    'invoice-written-off': (self, fact) => self.checkWriteOff(fact),
  };

  dayEnded(day: number): void {
    const { registers, problems } = this.context;
    for (const id of this.agenda.on(day)) {
      if (registers.receivables.open.has(id)) problems.missing(day, 'invoice-written-off', id);
    }
    this.agenda.forget(day);
  }

  private checkWriteOff(fact: FactNamed<'invoice-written-off'>): void {
    const { registers, problems } = this.context;
    const invoice = registers.receivables.open.get(fact.subject);
    this.writtenOff.add(fact.subject);
    if (!invoice) {
      problems.with(fact, 'an open invoice', 'none');
      return;
    }
    const { account, dueDay, openCents } = invoice;
    problems.equal(fact, 'day', dueDay + this.terms.writeOffDays, fact.day);
    problems.equal(fact, 'account', account.id, fact.account);
    problems.equal(fact, 'its account to be', 'ended', account.status);
    problems.equal(fact, 'amountCents', openCents, fact.amountCents);
    this.transfers.expect(fact, 'bad-debt', 'trade-receivables', openCents);
    this.transfers.finish(fact);
  }

  private checkNotWrittenOff(fact: Fact): void {
    if (!this.writtenOff.has(fact.subject)) return;
    this.context.problems.with(fact, 'nothing more for an invoice that was written off', 'this');
  }
}
