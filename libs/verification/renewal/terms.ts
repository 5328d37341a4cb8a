// Each term's quote, decision, answers and end: on their days, and all true to one draw.
import { PPM } from '#protocol';
import type { FactNamed, Operating } from '#records';
import { onAny, type Checks } from '../checks.js';
import type { Part, PartContext } from '../composite.js';
import { feeCentsOf, type NamedAccount } from '../registers/accounts.js';
import { Agenda } from '../registers/agenda.js';
import { timesPpm } from '../rounding.js';
import type { Leaving } from './leaving.js';

interface Term {
  /** From the contract's anchor to this term's end. */
  months: number;
  awaited: FactNamed<'renewal-offered'> | undefined;
  /** It leaves at any chance above its draw, which lies from the first of these up to the second. */
  stayedAtPpm: number;
  leftAtPpm: number;
}

type Move = FactNamed<
  'renewal-quoted' | 'renewal-decided' | 'renewal-answered' | 'contract-renewed' | 'contract-ended'
>;

/** Whether its contract ends with this term, as things stand. */
function isLeaving({ finalTerm, decision, agreed }: NamedAccount): boolean {
  return finalTerm || (decision === 'notice' && !agreed);
}

export class Terms implements Part {
  private readonly terms = new Map<string, Term>();
  /** Accounts, by the days on which something may fall due. */
  private readonly agenda = new Agenda<string>();
  private readonly upliftPpm = new Map<string, number>();

  constructor(
    private readonly context: PartContext,
    private readonly rules: Operating['renewal'],
    private readonly leaving: Leaving,
  ) {}

  static readonly checks: Checks<Terms> = {
    'uplift-set': (self, fact) => self.upliftPpm.set(fact.subject, fact.upliftPpm),
    'contract-opened': (self, fact) => self.begin(fact, 0),
    'contract-live': (self, fact) =>
      self.begin(fact, self.context.registers.accounts.byId.get(fact.subject)?.termMonths ?? 0),
    'renewal-offered': (self, fact) => {
      const term = self.terms.get(fact.subject);
      if (term) term.awaited = fact;
      self.agenda.add(fact.answerDay, fact.subject);
    },
    ...onAny(
      ['renewal-quoted', 'renewal-decided', 'renewal-answered', 'contract-renewed'],
      (self, fact) => self.move(fact),
    ),
    'contract-ended': (self, fact) => {
      if (fact.reason === 'not-renewed') self.move(fact);
      else if (fact.reason !== 'exit') self.checkNothingIsDue(fact.subject);
      self.terms.delete(fact.subject);
    },
    'account-invoiced': (self, fact) => {
      if (fact.kind === 'fee') self.checkBilled(fact);
    },
  };

  dayEnded(day: number): void {
    for (const id of this.agenda.on(day)) this.checkNothingIsDue(id);
    this.agenda.forget(day);
  }

  private begin(
    { subject, day, endsDay }: FactNamed<'contract-opened' | 'contract-live' | 'contract-renewed'>,
    months: number,
  ): void {
    this.terms.set(subject, { months, awaited: undefined, stayedAtPpm: 0, leftAtPpm: PPM });
    for (const daysBefore of [this.rules.quoteDays, this.rules.noticeDays, 0]) {
      this.agenda.add(Math.max(day + 1, endsDay - daysBefore), subject);
    }
  }

  /** The next fact that the account's term calls for today. */
  private dueFrom(account: NamedAccount, { awaited }: Term): Move['type'] | undefined {
    const { day } = this.context.registers;
    const daysLeft = (account.endsDay ?? Infinity) - day;
    if (awaited && awaited.answerDay <= day) return 'renewal-answered';
    if (!account.finalTerm && !account.agreed) {
      if (account.quoteCents === undefined && daysLeft <= this.rules.quoteDays)
        return 'renewal-quoted';
      if (!account.decision && daysLeft <= this.rules.noticeDays) return 'renewal-decided';
    }
    if (daysLeft > 0) return undefined;
    return isLeaving(account) ? 'contract-ended' : 'contract-renewed';
  }

  private checkNothingIsDue(id: string): void {
    const { registers, problems } = this.context;
    const account = registers.accounts.byId.get(id);
    const term = this.terms.get(id);
    const due = account && term && this.dueFrom(account, term);
    if (due) problems.missing(registers.day, due, id);
  }

  private move(fact: Move): void {
    const { registers, problems } = this.context;
    const account = registers.accounts.byId.get(fact.subject);
    const term = this.terms.get(fact.subject);
    const due = account && term && this.dueFrom(account, term);
    if (!account || !term || due !== fact.type) {
      problems.with(fact, due ?? 'nothing about its renewal today', 'this');
      return;
    }
    switch (fact.type) {
      case 'renewal-quoted': {
        const quoteCents = timesPpm(
          account.annualCents,
          PPM + (this.upliftPpm.get(account.tier) ?? 0),
        );
        problems.equal(fact, 'annualCents', quoteCents, fact.annualCents);
        break;
      }
      case 'renewal-decided':
        this.checkDecision(fact, account, term);
        break;
      case 'renewal-answered':
        this.checkAnswer(fact, account, term);
        break;
      case 'contract-renewed':
        this.checkRenewal(fact, account, term);
        break;
      case 'contract-ended':
    }
  }

  private checkDecision(fact: FactNamed<'renewal-decided'>, account: NamedAccount, term: Term) {
    const { problems } = this.context;
    const { decision, grievance } = fact;
    const stays = decision === 'stays';
    this.leaving.checkChance(fact, account, account.quoteCents ?? 0);
    this.narrowDraw(fact, term, stays);
    problems.equal(fact, 'a grievance', !stays, grievance !== undefined);
    if (!stays && this.rules.lateNoticePpm === (decision === 'notice' ? PPM : 0)) {
      problems.with(fact, 'a kind of notice that lateNoticePpm allows', decision);
    }
  }

  private checkAnswer(fact: FactNamed<'renewal-answered'>, account: NamedAccount, term: Term) {
    const offer = term.awaited;
    if (!offer) return;
    term.awaited = undefined;
    this.leaving.checkChance(fact, account, offer.annualCents);
    const years = offer.kind === 'early' ? offer.termMonths / 12 : 0;
    const reluctancePpm = this.rules.earlyReluctancePpm * years;
    if (fact.accepted) {
      const leastPpm = Math.floor(reluctancePpm / 2);
      this.context.problems.within(
        fact,
        'an accepted discountPpm',
        leastPpm,
        PPM,
        offer.discountPpm,
      );
    }
    // A refusal that reluctance could explain says nothing about the draw.
    if (fact.accepted || offer.discountPpm >= reluctancePpm * 1.5) {
      this.narrowDraw(fact, term, fact.accepted);
    }
  }

  private narrowDraw(
    fact: FactNamed<'renewal-decided' | 'renewal-answered'>,
    term: Term,
    stays: boolean,
  ): void {
    const { problems } = this.context;
    const { leavePpm } = fact;
    if (stays) {
      problems.within(fact, 'it to stay only at a leavePpm', 0, term.leftAtPpm - 1, leavePpm);
      term.stayedAtPpm = Math.max(term.stayedAtPpm, leavePpm);
    } else {
      problems.within(fact, 'it to leave only at a leavePpm', term.stayedAtPpm + 1, PPM, leavePpm);
      term.leftAtPpm = Math.min(term.leftAtPpm, leavePpm);
    }
  }

  private checkRenewal(fact: FactNamed<'contract-renewed'>, account: NamedAccount, term: Term) {
    const { calendar, problems } = this.context;
    const { agreed, quoteCents, anchorDay } = account;
    const termMonths = agreed?.termMonths ?? 12;
    const months = term.months + termMonths;
    problems.equal(fact, 'annualCents', agreed?.annualCents ?? quoteCents, fact.annualCents);
    problems.equal(fact, 'termMonths', termMonths, fact.termMonths);
    problems.equal(fact, 'endsDay', calendar.addMonths(anchorDay, months), fact.endsDay);
    this.begin(fact, months);
  }

  /** A fee belongs to a term that has begun, and is at that term's price. */
  private checkBilled(fact: FactNamed<'account-invoiced'>): void {
    const { registers, problems } = this.context;
    const account = registers.accounts.byId.get(fact.account);
    if (account?.endsDay === undefined) return;
    problems.within(fact, 'a day of its term', 0, account.endsDay - 1, fact.day);
    problems.equal(fact, 'amountCents', feeCentsOf(account), fact.amountCents);
  }
}
