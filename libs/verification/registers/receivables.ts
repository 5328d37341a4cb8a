// Open invoices to named accounts.
import type { FactNamed } from '#records';
import type { AccountInvoice, Accounts } from './accounts.js';

export class Receivables {
  /** Oldest first. */
  readonly open = new Map<string, AccountInvoice>();

  constructor(private readonly accounts: Accounts) {}

  issue(fact: FactNamed<'account-invoiced'>): void {
    const { subject: id, amountCents: openCents, dueDay, paysDay } = fact;
    const account = this.accounts.byId.get(fact.account);
    if (!account || this.open.has(id)) return;
    this.accounts.bill(account, fact);
    if (openCents === 0) return;
    const invoice = { id, account, openCents, dueDay, paysDay, overdue: false };
    this.open.set(id, invoice);
    account.invoices.set(id, invoice);
  }

  credit({ subject, amountCents }: FactNamed<'invoice-credited'>): void {
    const invoice = this.open.get(subject);
    if (!invoice) return;
    invoice.account.creditCents -= amountCents;
    invoice.openCents -= amountCents;
    if (invoice.openCents <= 0) this.close(subject);
  }

  markOverdue(id: string): void {
    const invoice = this.open.get(id);
    if (invoice) invoice.overdue = true;
  }

  reply({ subject, day, reply }: FactNamed<'payer-replied'>): void {
    if (reply !== 'paying') return;
    for (const invoice of this.accounts.byId.get(subject)?.invoices.values() ?? []) {
      if (invoice.overdue) invoice.paysDay = day;
    }
  }

  close(id: string): void {
    this.open.get(id)?.account.invoices.delete(id);
    this.open.delete(id);
  }
}
