// Money sent between banks, frozen and thawed.
import type { CommitmentOf } from '#protocol';
import type { Account, FactNamed, Operating } from '#records';
import { lostCentsOf } from '../../registers/banks.js';
import { expectRefusal, type Audit } from '../audit.js';

type BankFact = FactNamed<
  'bank-opened' | 'cash-sent' | 'cash-arrived' | 'bank-frozen' | 'bank-thawed'
>;

export function expectCashSent(
  audit: Audit,
  { opening, transferBankingDays }: Operating['financing'],
  commitment: Extract<CommitmentOf<'financing'>, { type: 'move-cash' }>,
): void {
  const { calendar, registers, expected } = audit;
  const { from: subject, to, amountCents } = commitment;
  if (to !== opening.bank && !opening.reserves.some(({ id }) => id === to)) {
    expectRefusal(audit, commitment, 'there is no such bank');
  } else if (amountCents > registers.banks.freeCents(subject)) {
    expectRefusal(audit, commitment, 'it exceeds the free balance');
  }
  const arrivesDay = calendar.addBankingDays(registers.day, transferBankingDays);
  expected.add({ type: 'cash-sent', subject, to, amountCents, arrivesDay });
}

export function expectArrivalsAndThaws({ registers, expected }: Audit, day: number): void {
  for (const { to: subject, amountCents } of registers.banks.arrivals.on(day)) {
    expected.add({ type: 'cash-arrived', subject, amountCents });
  }
  for (const freeze of registers.banks.frozen.values()) {
    if (freeze.untilDay !== day) continue;
    const lostCents = lostCentsOf(freeze);
    const returnedCents = freeze.frozenCents - lostCents;
    expected.add({ type: 'bank-thawed', subject: freeze.subject, returnedCents, lostCents });
  }
}

export function checkBankFact({ spec, registers, problems, transfers }: Audit, fact: BankFact) {
  const { banks } = registers;
  const first = fact.subject === banks.first;
  const free: Account = first ? 'cash' : 'deposits';
  switch (fact.type) {
    case 'bank-opened':
      transfers.expect(fact, 'deposits', 'equity', fact.depositCents);
      break;
    case 'cash-sent':
      if (first) transfers.expect(fact, 'deposits', 'cash', fact.amountCents);
      break;
    case 'cash-arrived':
      if (first) transfers.expect(fact, 'cash', 'deposits', fact.amountCents);
      break;
    case 'bank-frozen': {
      const insuredCents = spec.operating?.financing?.insuredCents ?? 0;
      const frozenCents = Math.max(0, banks.freeCents(fact.subject) - insuredCents);
      problems.equal(fact, 'frozenCents', frozenCents, fact.frozenCents);
      transfers.expect(fact, 'frozen-cash', free, frozenCents);
      break;
    }
    case 'bank-thawed':
      transfers.expect(fact, free, 'frozen-cash', fact.returnedCents);
      transfers.expect(fact, 'one-off', 'frozen-cash', fact.lostCents);
  }
}
