// Bills that have yet to be raised, from the terms and figures that the player has been told.
import { PPM, type RowOf } from '#protocol';
import type { Knowledge } from './knowledge.js';

const PROJECTED_DAYS = 62;

/** Payroll or vendor bills, at today's daily costs. */
function runningCosts(
  { opening, position }: Knowledge,
  kind: 'payroll' | 'vendors',
): RowOf<'calendar'>[] {
  if (!opening || !position) return [];
  const today = position.day;
  const isPayroll = kind === 'payroll';
  const dailyCents = isPayroll ? position.dailyPayrollCents : position.dailyVendorsCents;
  const accruedCents = isPayroll ? position.accruedPayrollCents : position.accruedVendorsCents;
  const coming = opening.billingDays.filter(
    (item) => item.day > today && item.day <= today + PROJECTED_DAYS && item.kind === kind,
  );
  return coming.map(({ day, dueDay }, index) => {
    const previous = coming[index - 1];
    const cents = dailyCents * (day - (previous?.day ?? today)) + (previous ? 0 : accruedCents);
    return { day: dueDay, item: kind, kind, amountCents: 0 - cents, status: 'projected' };
  });
}

/** What falls due at a month's end, and the balance that it leaves. */
function instalment(loan: RowOf<'loans'>, balanceCents: number, mrrCents: number) {
  const { annualRatePpm, monthlyCents, revenueSharePpm } = loan;
  if (revenueSharePpm > 0) {
    const cents = Math.min(balanceCents, Math.round((mrrCents * revenueSharePpm) / PPM));
    return { cents, leftCents: balanceCents - cents };
  }
  const interestCents = Math.round((balanceCents * annualRatePpm) / (12 * PPM));
  // A credit line has no level payment, and pays only its interest.
  const cents = Math.min(balanceCents + interestCents, monthlyCents || interestCents);
  return { cents, leftCents: balanceCents + interestCents - cents };
}

function instalments({ opening, position, sheets }: Knowledge): RowOf<'calendar'>[] {
  if (!opening || !position || sheets.size('loans') === 0) return [];
  const monthEnds = opening.billingDays.filter(
    ({ kind, day }) =>
      kind === 'vendors' && day > position.day && day <= position.day + PROJECTED_DAYS,
  );
  return sheets.all('loans').flatMap((loan) => {
    let { balanceCents } = loan;
    return monthEnds.flatMap(({ day }) => {
      const { cents, leftCents } = instalment(loan, balanceCents, position.mrrCents);
      balanceCents = leftCents;
      const item = `loan/${loan.facility}`;
      return cents > 0 ? { day, item, kind: 'loan', amountCents: -cents, status: 'projected' } : [];
    });
  });
}

export function projectedBills(known: Knowledge): RowOf<'calendar'>[] {
  return runningCosts(known, 'payroll').concat(runningCosts(known, 'vendors'), instalments(known));
}
