// Exits: announced as committed, every batch closed with its refund, and nothing sold there again.
import type { Commitment } from '#protocol';
import type { Fact, FactNamed, Operating } from '#records';
import { onAny, type Checks } from '../checks.js';
import type { Part, PartContext } from '../composite.js';
import { show } from '../problems.js';
import { unearnedCents, type Batch } from '../registers/batches.js';

type Exit = FactNamed<'exit-announced'>;

function belongsTo({ kind, subject }: Exit, batch: Pick<Batch, 'plan' | 'segment'>): boolean {
  return (kind === 'plan' ? batch.plan : batch.segment) === subject;
}

export class Exits implements Part {
  private readonly announced = { plan: new Map<string, Exit>(), group: new Map<string, Exit>() };
  private readonly underWay = new Set<Exit>();
  private readonly closedBatches = new Set<string>();

  constructor(
    private readonly context: PartContext,
    private readonly terms: Operating['exits'],
  ) {}

  /** Whether the accounts of a tier end today, or have ended. */
  hasLeft(tier: string): boolean {
    return (this.announced.group.get(tier)?.exitDay ?? Infinity) <= this.context.registers.day;
  }

  committed(commitment: Commitment): void {
    const { registers, expected } = this.context;
    const exitDay = registers.day + this.terms.noticeDays;
    if (commitment.type === 'retire-plan') {
      expected.add({ type: 'exit-announced', kind: 'plan', subject: commitment.plan, exitDay });
    } else if (commitment.type === 'leave-market') {
      expected.add({ type: 'exit-announced', kind: 'group', subject: commitment.group, exitDay });
    }
  }

  dayBegan(day: number): void {
    for (const exit of this.underWay) if (exit.exitDay <= day) this.expectClosing(exit, day);
  }

  static readonly checks: Checks<Exits> = {
    'exit-announced': (self, fact) => {
      self.context.expected.meet(fact);
      self.checkNotLeft(fact, fact.kind, fact.subject);
      self.announced[fact.kind].set(fact.subject, fact);
      self.underWay.add(fact);
    },
    ...onAny(['batch-closed', 'exit-completed'], (self, fact) => self.context.expected.meet(fact)),
    'plan-set': (self, fact) => {
      if (fact.open) self.checkNotLeft(fact, 'plan', fact.subject);
    },
    'batch-started': (self, fact) => {
      if (fact.fromBatch !== undefined) return;
      self.checkNotLeft(fact, 'plan', fact.plan);
      self.checkNotLeft(fact, 'group', fact.segment);
    },
    ...onAny(['lead-arrived', 'contract-signed'], (self, fact) =>
      self.checkNotLeft(fact, 'group', fact.tier),
    ),
    'invoice-issued': (self, fact) => self.checkNotClosed(fact, fact.batch),
    'batch-pooled': (self, fact) => self.checkNotClosed(fact, fact.into),
    ...onAny(['batch-renewed', 'seats-added'], (self, fact) =>
      self.checkNotClosed(fact, fact.subject),
    ),
  };

  stepEnded(): void {
    const { registers, problems } = this.context;
    for (const plan of this.announced.plan.keys()) {
      if (registers.orders.openPlans.has(plan)) problems.missing(registers.day, 'plan-set', plan);
    }
  }

  private expectClosing(exit: Exit, day: number): void {
    const { registers, expected } = this.context;
    const retrying = new Set([...registers.selfServe.unpaid.values()].map(({ batch }) => batch));
    let complete = true;
    for (const batch of registers.batches.byId.values()) {
      if (batch.customers === 0 || !belongsTo(exit, batch)) continue;
      if (retrying.has(batch)) complete = false;
      else if (!this.closedBatches.has(batch.id)) this.expectClosed(batch, day);
    }
    if (!complete) return;
    this.underWay.delete(exit);
    expected.add({ type: 'exit-completed', subject: exit.subject, kind: exit.kind });
  }

  private expectClosed(batch: Batch, day: number): void {
    const { id: subject, customers, seats } = batch;
    const cents = unearnedCents(batch, seats * batch.unitCents, day);
    this.closedBatches.add(subject);
    this.context.expected.add({
      type: 'batch-closed',
      subject,
      customers,
      seats,
      refundCents: cents,
      transfers:
        cents > 0 ? [{ debit: 'deferred-revenue', credit: 'credits-owed', cents }] : undefined,
    });
  }

  private checkNotLeft(fact: Fact, kind: Exit['kind'], name: string): void {
    if (!this.announced[kind].has(name)) return;
    this.context.problems.with(fact, `nothing more for ${show(name)} after its exit`, 'this');
  }

  private checkNotClosed(fact: Fact, batch: string): void {
    if (!this.closedBatches.has(batch)) return;
    this.context.problems.with(fact, `nothing more for the closed batch ${show(batch)}`, 'this');
  }
}
