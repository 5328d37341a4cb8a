// What a day costs and earns, and the payroll and vendor bills that follow from it.
import { PPM } from '#protocol';
import type { FactNamed } from '#records';
import { dailyCents, proportion, roundProduct } from '../rounding.js';
import type { Audit } from './audit.js';
import { expectBill } from './bills.js';

const MID_MONTH_PAYDAY = 15;

export class Accruals {
  private wagesCents = 0;
  private contractorsCents = 0;
  private costedRevision = 0;

  constructor(private readonly audit: Audit) {}

  check(fact: FactNamed<'day-accrued'>): void {
    const { spec, calendar, registers, transfers } = this.audit;
    const { day, earnings, ledger } = registers;
    this.costPeople();
    const { wagesCents, contractorsCents } = this;
    const overheadCents = dailyCents(spec.books.opening.overheadMonthlyCents);
    const hostingCents = this.hostingCents();
    const marketingCents = this.marketingCents();
    transfers.expect(fact, 'overhead', 'accrued-vendors', overheadCents);
    transfers.expect(fact, 'wages', 'accrued-payroll', wagesCents);
    transfers.expect(fact, 'contractors', 'accrued-vendors', contractorsCents);
    transfers.expect(fact, 'hosting', 'accrued-vendors', hostingCents);
    transfers.expectSigned(fact, 'deferred-revenue', 'revenue', earnings.todayCents);
    transfers.expect(fact, 'marketing', 'accrued-vendors', marketingCents);

    const monthEnds = calendar.isMonthEnd(day);
    if (monthEnds || calendar.dayOfMonth(day) === MID_MONTH_PAYDAY) {
      expectBill(this.audit, 'payroll', wagesCents - ledger.balances['accrued-payroll'], day);
    }
    if (monthEnds) {
      const todayCents = overheadCents + contractorsCents + hostingCents + marketingCents;
      const owedCents = todayCents - ledger.balances['accrued-vendors'];
      expectBill(this.audit, 'vendors', owedCents, day + spec.books.vendorNetDays);
      this.audit.expected.add({ type: 'month-closed' });
      this.audit.expected.allow({ type: 'retention-reported' });
    }
  }

  private costPeople(): void {
    const { people, orders } = this.audit.registers;
    const revision = people.revision + orders.pay.revision;
    if (revision === this.costedRevision) return;
    this.costedRevision = revision;
    const { payrollTaxPpm, benefitsPpm } = this.audit.spec.staff;
    const loadPpm = PPM + payrollTaxPpm + benefitsPpm;
    this.wagesCents = 0;
    this.contractorsCents = 0;
    for (const { contractor, salaryCents, department } of people.present.values()) {
      if (contractor) {
        this.contractorsCents += proportion(salaryCents, 1, 365);
      } else {
        const payPpm = orders.payPpm(department);
        this.wagesCents += roundProduct(salaryCents, payPpm, loadPpm, 365 * PPM * PPM);
      }
    }
  }

  private hostingCents(): number {
    const { batches, shifts, day } = this.audit.registers;
    const { hostingSeatMonthlyCents } = this.audit.spec.service;
    const driverPpm = shifts.driverPpm('hosting', undefined, day);
    return roundProduct(batches.seats * 12, hostingSeatMonthlyCents, driverPpm, 365 * PPM);
  }

  private marketingCents(): number {
    let cents = 0;
    for (const monthlyCents of this.audit.registers.orders.budgets.inForce.values()) {
      cents += dailyCents(monthlyCents);
    }
    return cents;
  }
}
