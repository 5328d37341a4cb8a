// Each department's minutes on a working day, from the people in it.
import { PPM } from '#protocol';
import type { FactNamed } from '#records';
import { show } from '../problems.js';
import type { Person } from '../registers/people.js';
import { proportion, timesPpm } from '../rounding.js';
import type { Context } from '../verifier.js';

export class Capacity {
  private readonly roles;
  private readonly reassignedDays = new Map<string, number>();
  /** By department, of people who are up to speed. Kept until someone or their pay changes. */
  private readonly steadyMinutes = new Map<string, number>();
  private ramping: Person[] = [];
  private revision = -1;
  private firstRampEndsDay = 0;

  constructor(private readonly context: Context) {
    this.roles = new Map(context.spec.staff.roles.map((role) => [role.id, role]));
  }

  reassigned({ subject }: FactNamed<'person-reassigned'>): void {
    this.reassignedDays.set(subject, this.context.registers.day);
  }

  check(fact: FactNamed<'time-allocated'>): void {
    const { spec, registers, problems } = this.context;
    const revision = registers.people.revision + registers.orders.pay.revision;
    if (revision !== this.revision || registers.day >= this.firstRampEndsDay) this.recount();
    this.revision = revision;
    const { departments } = spec.staff.opening;
    problems.equal(fact, 'departments numbering', departments.length, fact.capacity.length);
    let index = 0;
    for (const { id: department } of departments) {
      let minutes = this.steadyMinutes.get(department) ?? 0;
      for (const person of this.ramping) {
        if (person.department === department) minutes += this.minutesOf(person);
      }
      const found = fact.capacity[index++];
      if (found?.department !== department || found.minutes !== minutes) {
        problems.with(fact, `capacity ${show({ department, minutes })}`, show(found));
      }
    }
  }

  private recount(): void {
    const { people, day } = this.context.registers;
    const { steadyMinutes } = this;
    steadyMinutes.clear();
    this.ramping = [];
    this.firstRampEndsDay = Infinity;
    for (const person of people.present.values()) {
      const { department, role } = person;
      const rampEndsDay = this.rampStartDay(person) + (this.roles.get(role)?.rampDays ?? 0);
      if (day < rampEndsDay) {
        this.ramping.push(person);
        this.firstRampEndsDay = Math.min(this.firstRampEndsDay, rampEndsDay);
      } else {
        const others = steadyMinutes.get(department) ?? 0;
        steadyMinutes.set(department, others + this.minutesOf(person));
      }
    }
  }

  private rampStartDay({ id, startDay }: Person): number {
    return this.reassignedDays.get(id) ?? startDay;
  }

  private minutesOf(person: Person): number {
    const { staff } = this.context.spec;
    const { orders, day } = this.context.registers;
    const role = this.roles.get(person.role);
    if (!role) return 0;
    const days = day - this.rampStartDay(person);
    let ppm = PPM;
    if (days < role.rampDays) {
      ppm = staff.rampStartPpm + proportion(PPM - staff.rampStartPpm, days, role.rampDays);
    }
    if (person.department !== role.department) ppm = timesPpm(ppm, staff.reassignedPpm);
    const payGapPpm = Math.max(0, PPM - orders.payPpm(person.department));
    const effortPpm = person.contractor
      ? staff.contractors.productivityPpm
      : Math.max(0, PPM - timesPpm(staff.pay.effortLossPpm, payGapPpm));
    return timesPpm(staff.minutesPerDay, timesPpm(ppm, effortPpm));
  }
}
