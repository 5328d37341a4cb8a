// Contracts end when they must, for a true reason and at their cost, and then stay ended.
import type { Fact, FactNamed } from '#records';
import { onAny, type Checks } from '../checks.js';
import type { Part, PartContext } from '../composite.js';
import { Transfers } from '../financial/transfers.js';
import { show } from '../problems.js';
import { unearnedFeeCents, type NamedAccount } from '../registers/accounts.js';
import { Agenda } from '../registers/agenda.js';
import { timesPpm } from '../rounding.js';
import type { Exits } from './exits.js';

type Ending = FactNamed<'contract-ended'>;
type Reason = Ending['reason'];

/** In the order in which a day comes to them. */
const REASONS: Reason[] = [
  'exit',
  'broken-promise',
  'not-ready',
  'not-renewed',
  'unpaid',
  'suspended',
];

export class Endings implements Part {
  /** Accounts, by the days on which they may have to end. */
  private readonly agenda = new Agenda<string>();
  private readonly exitDays = new Set<number>();
  private readonly transfers;
  private readonly writeOffDays;
  private readonly suspendedEndsDays;

  constructor(
    private readonly context: PartContext,
    private readonly exits: Exits | undefined,
  ) {
    const collections = context.spec.operating?.collections;
    this.transfers = new Transfers(context.problems);
    this.writeOffDays = collections?.writeOffDays ?? Infinity;
    this.suspendedEndsDays = collections?.suspendedEndsDays ?? Infinity;
  }

  static readonly checks: Checks<Endings> = {
    'contract-ended': (self, fact) => self.checkEnding(fact),
    'exit-announced': (self, fact) => self.exitDays.add(fact.exitDay),
    'contract-signed': (self, fact) => {
      self.checkNotEnded(fact, fact.subject);
      self.agenda.add(fact.readyByDay, fact.subject);
      if (fact.promise) self.agenda.add(fact.promise.byDay, fact.subject);
    },
    ...onAny(['contract-opened', 'contract-live', 'contract-renewed'], (self, fact) => {
      self.checkNotEnded(fact, fact.subject);
      self.agenda.add(fact.endsDay, fact.subject);
    }),
    'suspension-set': (self, fact) => {
      self.checkNotEnded(fact, fact.subject);
      if (fact.suspended) self.agenda.add(fact.day + self.suspendedEndsDays, fact.subject);
    },
    'account-invoiced': (self, fact) => {
      // The usage of its last month is still invoiced.
      if (fact.kind === 'fee') self.checkNotEnded(fact, fact.account);
      self.agenda.add(fact.dueDay + self.writeOffDays, fact.account);
    },
    'usage-metered': (self, fact) => {
      for (const { id } of fact.lines) self.checkNotEnded(fact, id);
    },
    ...onAny(
      [
        'lead-arrived',
        'onboarding-worked',
        'renewal-quoted',
        'renewal-decided',
        'renewal-offered',
        'renewal-answered',
        'credit-granted',
        'contract-appraised',
      ],
      (self, fact) => self.checkNotEnded(fact, fact.subject),
    ),
  };

  dayEnded(day: number): void {
    const { registers, problems } = this.context;
    const { byId } = registers.accounts;
    for (const id of this.exitDays.has(day) ? byId.keys() : this.agenda.on(day)) {
      const account = byId.get(id);
      const reason = account && this.reasonFor(account);
      if (reason) problems.add(day, `contract-ended ${show(id)}`, `this fact as ${reason}`, 'none');
    }
    this.agenda.forget(day);
  }

  private reasonFor(account: NamedAccount): Reason | undefined {
    if (account.status === 'ended') return undefined;
    for (const reason of REASONS) if (this.holds(reason, account)) return reason;
    return undefined;
  }

  private holds(reason: Reason, account: NamedAccount): boolean {
    const { day, shippedProjects } = this.context.registers;
    const signing = account.status === 'signed' ? account.signing : undefined;
    switch (reason) {
      case 'exit':
        return this.exits?.hasLeft(account.tier) ?? false;
      case 'broken-promise': {
        const promise = signing?.promise;
        return (
          promise !== undefined && promise.byDay <= day && !shippedProjects.has(promise.project)
        );
      }
      case 'not-ready':
        return signing !== undefined && signing.readyByDay <= day;
      case 'not-renewed': {
        const underNotice = account.decision === 'notice' && !account.agreed;
        return account.endsDay === day && (underNotice || account.finalTerm);
      }
      case 'unpaid':
        for (const { dueDay } of account.invoices.values()) {
          if (dueDay + this.writeOffDays <= day) return true;
        }
        return false;
      case 'suspended':
        return (account.suspendedDay ?? Infinity) + this.suspendedEndsDays <= day;
    }
  }

  private checkEnding(fact: Ending): void {
    const { registers, problems } = this.context;
    const account = registers.accounts.byId.get(fact.subject);
    if (!account || account.status === 'ended') {
      problems.with(fact, 'an account that has not ended', 'none');
      return;
    }
    const unearnedCents = account.period ? unearnedFeeCents(account.period, fact.day) : 0;
    const remedyCents = timesPpm(account.annualCents, this.remedyPpm(fact.reason));
    problems.equal(fact, 'reason', this.reasonFor(account), fact.reason);
    problems.equal(fact, 'unearnedCents', unearnedCents, fact.unearnedCents);
    problems.equal(fact, 'remedyCents', remedyCents, fact.remedyCents);
    this.transfers.expect(fact, 'deferred-revenue', 'credits-owed', unearnedCents);
    this.transfers.finish(fact);
  }

  private remedyPpm(reason: Reason): number {
    const { exits, fulfilment } = this.context.spec.operating ?? {};
    if (reason === 'exit') return exits?.remedyPpm ?? 0;
    return reason === 'broken-promise' || reason === 'not-ready' ? (fulfilment?.remedyPpm ?? 0) : 0;
  }

  private checkNotEnded(fact: Fact, id: string): void {
    if (this.context.registers.accounts.byId.get(id)?.status !== 'ended') return;
    this.context.problems.with(fact, `nothing more for ${show(id)}, which has ended`, 'this');
  }
}
