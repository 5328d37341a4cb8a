// The end of a term: the quote, the decision, the answer to any offer, and renewal or leaving.
import { PPM } from '#protocol';
import { uplifted } from '../../kernel/finance.js';
import { byId, findById } from '../../kernel/lookup.js';
import type { Reading, Turn } from '../../kernel/mechanism.js';
import { section } from '../../kernel/sections.js';
import { endContract } from '../accounts/ending.js';
import { liveAccountsOf, type Account } from '../accounts/state.js';
import { setFactors } from '../market.js';
import { largestGrievance, leavePpm, wouldLeave } from './leaving.js';
import type { Term } from './state.js';

export function quoteFor({ state }: Reading, account: Account): number {
  return uplifted(account.annualCents, byId(state.renewal.uplifts, account.tier).upliftPpm);
}

function decide(turn: Turn, account: Account, quoteCents: number): void {
  const subject = account.id;
  const chancePpm = leavePpm(turn, account, quoteCents);
  if (!wouldLeave(turn, account, chancePpm)) {
    turn.emit({ type: 'renewal-decided', subject, leavePpm: chancePpm, decision: 'stays' });
    return;
  }
  const luck = turn.draws.uniform('renewal.lateness', subject, account.endsDay);
  turn.emit({
    type: 'renewal-decided',
    subject,
    leavePpm: chancePpm,
    decision: luck < section(turn.spec, 'renewal').lateNoticePpm / PPM ? 'late-notice' : 'notice',
    grievance: largestGrievance(turn, account, quoteCents),
  });
}

function setPrecedent(turn: Turn, discountCents: number): void {
  const [before] = findById(turn.state.market.factors, 'renewal')?.effects ?? [];
  const share = discountCents / Math.max(1, 12 * turn.figures().mrrCents);
  const loss = (section(turn.spec, 'renewal').precedentPpm / PPM) * share;
  setFactors(turn, 'renewal', [['willingness', (before?.factorPpm ?? PPM) / PPM - loss]]);
}

function answer(turn: Turn, account: Account, term: Term, offer: NonNullable<Term['offer']>): void {
  const { earlyReluctancePpm } = section(turn.spec, 'renewal');
  const reluctance = 0.5 + turn.draws.uniform('renewal.reluctance', account.id, account.endsDay);
  const wantedPpm =
    offer.kind === 'early' ? earlyReluctancePpm * (offer.termMonths / 12) * reluctance : 0;
  const chancePpm = leavePpm(turn, account, offer.annualCents);
  const accepted = offer.discountPpm >= wantedPpm && !wouldLeave(turn, account, chancePpm);
  turn.emit({ type: 'renewal-answered', subject: account.id, leavePpm: chancePpm, accepted });
  if (accepted && offer.kind === 'save')
    setPrecedent(turn, (term.quoteCents ?? 0) - offer.annualCents);
}

function closeTerm(turn: Turn, account: Account, { agreed, decision, quoteCents }: Term): void {
  const renews = decision === 'stays' || decision === 'late-notice';
  const next =
    agreed ??
    (renews && quoteCents !== null ? ({ annualCents: quoteCents, termMonths: 12 } as const) : null);
  if (!next) {
    endContract(turn, account, 'not-renewed');
    return;
  }
  const endsDay = turn.calendar.addMonths(turn.state.day, next.termMonths, account.dayOfMonth);
  turn.emit({ type: 'contract-renewed', subject: account.id, ...next, endsDay });
}

export function runRenewals(turn: Turn): void {
  const { spec, state } = turn;
  const { quoteDays, noticeDays, earlyDays } = section(spec, 'renewal');
  const watchedDays = Math.max(quoteDays, earlyDays);
  let place = -1;
  for (const account of state.accounts.all) {
    place += 1;
    const daysLeft = account.endsDay - state.day;
    if (daysLeft > watchedDays || account.status !== 'live') continue;
    // Terms are kept in the accounts' order.
    const term = state.renewal.terms[place];
    if (term?.id !== account.id) throw new Error(`The term of "${account.id}" is out of place.`);
    if (term.offer?.answerDay === state.day) answer(turn, account, term, term.offer);
    if (!term.agreed && !term.leaving && term.decision === null) {
      if (term.quoteCents === null && daysLeft <= quoteDays) {
        turn.emit({
          type: 'renewal-quoted',
          subject: account.id,
          annualCents: quoteFor(turn, account),
        });
      }
      if (term.quoteCents !== null && daysLeft <= noticeDays)
        decide(turn, account, term.quoteCents);
    }
    if (daysLeft === 0) closeTerm(turn, account, term);
  }
  if (state.day !== spec.horizonDays + spec.assessment.runOffDays) return;
  for (const account of liveAccountsOf(turn)) {
    const chancePpm = leavePpm(turn, account, account.annualCents);
    turn.emit({ type: 'contract-appraised', subject: account.id, leavePpm: chancePpm });
  }
}
