// What the operating registers hold after the last fact, for the assessment.
import { PPM } from '#protocol';
import type { Spec } from '#records';
import type { ContractHolding, OperatingBooks } from '../books.js';
import type { Calendar } from '../calendar.js';
import { timesPpm } from '../rounding.js';
import type { Accounts, NamedAccount } from './accounts.js';
import { lostCentsOf, type Banks } from './banks.js';
import type { Certifications } from './certifications.js';
import type { Loans } from './loans.js';
import type { Receivables } from './receivables.js';
import type { Shifts } from './shifts.js';
import type { Supply } from './supply.js';

interface Registers {
  day: number;
  accounts: Accounts;
  receivables: Receivables;
  supply: Supply;
  banks: Banks;
  loans: Loans;
  certifications: Certifications;
  shifts: Shifts;
  shippedProjects: ReadonlySet<string>;
}

/** A late notice binds an account for one more year, at its quote. */
const LATE_TERM_MONTHS = 12;

function holdingOf(account: NamedAccount, calendar: Calendar, hostingPpm: number): ContractHolding {
  const { tier, annualCents, usageCents, usageUnits, yearlyDeliveryCents } = account;
  const { agreed, decision } = account;
  const late = decision === 'late-notice';
  const furtherMonths = agreed?.termMonths ?? (late ? LATE_TERM_MONTHS : 0);
  const leaving = account.finalTerm || late || (decision === 'notice' && !agreed);
  return {
    account: account.id,
    tier,
    annualCents,
    usageCents,
    usageUnits,
    yearlyDeliveryCents: timesPpm(yearlyDeliveryCents, hostingPpm),
    boundUntilDay: calendar.addMonths(account.anchorDay, account.endsMonths + furtherMonths),
    agreedCents: agreed?.annualCents ?? (late ? (account.quoteCents ?? null) : null),
    leavePpm: leaving ? PPM : (account.appraisedLeavePpm ?? 0),
  };
}

function unmetRemediesCents(spec: Spec, registers: Registers): number {
  const remedyPpm = spec.operating?.fulfilment?.remedyPpm ?? 0;
  let cents = 0;
  for (const { signing, tier, annualCents } of registers.accounts.signed) {
    const project = signing?.promise?.project;
    const unshipped = project !== undefined && !registers.shippedProjects.has(project);
    if (unshipped || !registers.certifications.covers(tier)) {
      cents += timesPpm(annualCents, remedyPpm);
    }
  }
  return cents;
}

export function operatingBooks(
  spec: Spec,
  calendar: Calendar,
  registers: Registers,
): OperatingBooks {
  const { accounts, receivables, supply, banks, loans } = registers;
  const hostingPpm = registers.shifts.driverPpm('hosting', undefined, registers.day);
  return {
    contracts: [...accounts.live].map((account) => holdingOf(account, calendar, hostingPpm)),
    invoices: [...receivables.open.values()].map(({ account, openCents, dueDay }) => ({
      account: account.id,
      openCents,
      dueDay,
    })),
    unmetRemediesCents: unmetRemediesCents(spec, registers),
    usage: supply.lastMonth(registers.day),
    frozenLossCents: [...banks.frozen.values()].reduce((sum, one) => sum + lostCentsOf(one), 0),
    ownersPpm: loans.ownersPpm,
    raisedCents: loans.raisedCents,
  };
}
