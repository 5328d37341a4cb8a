// Whether and when each account pays: its invoices' days, its troubles, and its answers.
import type { CommitmentOf } from '#protocol';
import type { Fact, FactNamed, Operating } from '#records';
import type { AccountInvoice, NamedAccount } from '../../registers/accounts.js';
import { Agenda } from '../../registers/agenda.js';
import { proportion, timesPpm } from '../../rounding.js';
import { expectRefusal, type Audit } from '../audit.js';

export type CollectionTerms = Operating['collections'];
type Question = FactNamed<'account-chased' | 'settlement-offered'>;
type Reply = FactNamed<'payer-replied'>['reply'];

export class Payers {
  readonly troubles = new Map<string, FactNamed<'payer-troubled'>>();
  /** By the day of their answer. */
  private readonly questions = new Agenda<Question>();
  private readonly lastChases = new Map<string, Question>();
  private readonly lastOffers = new Map<string, FactNamed<'settlement-offered'>>();

  constructor(
    private readonly audit: Audit,
    private readonly terms: CollectionTerms,
  ) {}

  dayBegan(day: number): void {
    const { expected } = this.audit;
    for (const { type, subject } of this.questions.on(day)) {
      if (this.isArchived(subject)) continue;
      expected.add({
        type: type === 'account-chased' ? 'payer-replied' : 'settlement-answered',
        subject,
      });
    }
    this.questions.forget(day);
    for (const trouble of this.troubles.values()) {
      if (this.isArchived(trouble.subject)) this.troubles.delete(trouble.subject);
      else this.expectRecovery(trouble, day);
    }
  }

  paysToday({ account, paysDay }: AccountInvoice): boolean {
    const { calendar, registers } = this.audit;
    if (paysDay === undefined || paysDay > registers.day) return false;
    if (!calendar.isBankingDay(registers.day) || this.troubles.has(account.id)) return false;
    return registers.certifications.covers(account.tier);
  }

  /** The day of payment is drawn, so only its range is checked. */
  boundPaysDay(fact: FactNamed<'account-invoiced'>, { id, tier }: NamedAccount): void {
    const { registers, problems } = this.audit;
    const { day, dueDay, paysDay } = fact;
    const lateDays = this.terms.latePpm > 0 ? this.terms.maxLateDays : 0;
    if (paysDay === undefined) {
      if (this.terms.defaultPpm === 0) problems.with(fact, 'a paysDay', 'none');
    } else if (day === 0) {
      problems.within(fact, 'paysDay', dueDay, dueDay + lateDays, paysDay);
    } else {
      const netDays = registers.accounts.tiers.get(tier)?.netDays ?? 0;
      const driverPpm = registers.shifts.driverPpm('payment-delay', id, day, tier);
      const firstDay = day + Math.max(1, timesPpm(netDays, driverPpm));
      const lastDay = day + Math.max(1, timesPpm(netDays + lateDays, driverPpm));
      problems.equal(fact, 'dueDay', day + netDays, dueDay);
      problems.within(fact, 'paysDay', firstDay, lastDay, paysDay);
    }
  }

  ask(commitment: Extract<CommitmentOf<'collections'>, { type: 'chase' | 'offer-settlement' }>) {
    const { registers, expected } = this.audit;
    const { day } = registers;
    const { account: subject } = commitment;
    const chasing = commitment.type === 'chase';
    const invoices = [...(registers.accounts.byId.get(subject)?.invoices.values() ?? [])];
    const last = (chasing ? this.lastChases : this.lastOffers).get(subject);
    if (!invoices.some(({ overdue }) => overdue || !chasing)) {
      expectRefusal(this.audit, commitment, 'no invoice calls for it');
    } else if (last && (day < last.day + this.terms.cooldownDays || day < last.answerDay)) {
      expectRefusal(this.audit, commitment, 'the last was too recent');
    }
    const answerDay = day + this.terms.answerDays;
    if (chasing) {
      const upsetPpm = this.terms.chaseUpsetPpm;
      expected.add({ type: 'account-chased', subject, answerDay });
      expected.allow({ type: 'account-upset', subject, reason: 'chased', upsetPpm });
    } else {
      const { discountPpm } = commitment;
      expected.add({ type: 'settlement-offered', subject, discountPpm, answerDay });
    }
  }

  checkTerms(fact: Fact): void {
    switch (fact.type) {
      case 'account-chased':
        this.lastChases.set(fact.subject, fact);
        this.questions.add(fact.answerDay, fact);
        break;
      case 'settlement-offered':
        this.lastOffers.set(fact.subject, fact);
        this.questions.add(fact.answerDay, fact);
        break;
      case 'payer-troubled':
        this.troubles.set(fact.subject, fact);
        this.expectRecovery(fact, fact.day);
        break;
      case 'payer-recovered':
        this.troubles.delete(fact.subject);
        break;
      case 'payer-replied':
        this.replied(fact);
        break;
      case 'settlement-answered':
        this.answered(fact);
        break;
      default:
    }
  }

  private replied(fact: FactNamed<'payer-replied'>): void {
    const account = this.audit.registers.accounts.byId.get(fact.subject);
    if (account) this.audit.problems.equal(fact, 'reply', this.replyOf(account), fact.reply);
  }

  private answered(fact: FactNamed<'settlement-answered'>): void {
    const { registers, problems, expected } = this.audit;
    const account = registers.accounts.byId.get(fact.subject);
    const offer = this.lastOffers.get(fact.subject);
    if (!account || !offer) return;
    problems.equal(fact, 'accepted', this.accepts(account, offer.discountPpm), fact.accepted);
    if (!fact.accepted) return;
    for (const { id: subject, openCents } of account.invoices.values()) {
      const discountCents = timesPpm(openCents, offer.discountPpm);
      expected.add({ type: 'invoice-paid', subject, discountCents });
    }
    if (this.troubles.get(account.id)?.trouble !== 'disputing') return;
    expected.add({ type: 'payer-recovered', subject: account.id });
  }

  private isArchived(id: string): boolean {
    const { byId, ended } = this.audit.registers.accounts;
    const account = byId.get(id);
    return account?.status === 'ended' && !ended.has(account);
  }

  private expectRecovery(trouble: FactNamed<'payer-troubled'>, day: number): void {
    const { subject, endsDay, untilProject } = trouble;
    const { registers, expected } = this.audit;
    const cured = untilProject !== undefined && registers.shippedProjects.has(untilProject);
    if (cured || (endsDay !== undefined && endsDay <= day)) {
      expected.add({ type: 'payer-recovered', subject });
    }
  }

  private replyOf({ id, tier, invoices }: NamedAccount): Reply {
    const trouble = this.troubles.get(id)?.trouble;
    if (trouble === 'insolvent') return 'silent';
    for (const { paysDay } of invoices.values()) if (paysDay === undefined) return 'silent';
    if (trouble === 'disputing') return 'disputed';
    const blocked = trouble === 'slow' || !this.audit.registers.certifications.covers(tier);
    return blocked ? 'process' : 'paying';
  }

  private accepts(account: NamedAccount, discountPpm: number): boolean {
    const { day, certifications } = this.audit.registers;
    if (this.replyOf(account) === 'silent' || !certifications.covers(account.tier)) return false;
    const trouble = this.troubles.get(account.id);
    if (trouble?.trouble === 'disputing') return discountPpm >= trouble.disputedPpm;
    let latestDay = trouble ? (trouble.endsDay ?? day + this.terms.writeOffDays) : day;
    for (const { paysDay = day } of account.invoices.values()) {
      latestDay = Math.max(latestDay, paysDay);
    }
    return discountPpm >= proportion(this.terms.monthlyDiscountPpm, latestDay - day, 30);
  }
}
