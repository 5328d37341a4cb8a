// Vendor bills that are put off, and what that costs.
import { PPM, type CommitmentOf } from '#protocol';
import type { Operating } from '#records';
import { roundProduct } from '../../rounding.js';
import { expectRefusal, type Audit } from '../audit.js';

export function expectDeferrals(
  audit: Audit,
  { maxDays, monthlyFeePpm, cooldownDays }: Operating['payables'],
  commitment: CommitmentOf<'payables'>,
): void {
  const { day, bills } = audit.registers;
  const { days } = commitment;
  if (days > maxDays || day < bills.lastDeferralDay + cooldownDays) {
    expectRefusal(audit, commitment, 'it is too long or too soon');
  }
  for (const bill of bills.open.values()) {
    if (bill.overdue) expectRefusal(audit, commitment, 'a bill is overdue');
    if (bill.kind !== 'vendors' || bill.deferred) continue;
    audit.expected.add({
      type: 'bill-deferred',
      subject: bill.id,
      dueDay: bill.dueDay + days,
      graceEndsDay: bill.graceEndsDay + days,
      feeCents: roundProduct(bill.amountCents, monthlyFeePpm, days, 30 * PPM),
    });
  }
}
