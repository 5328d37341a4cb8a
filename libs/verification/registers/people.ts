// Who works for the company, and the vacancies that it holds.
import type { FactNamed } from '#records';
import { Agenda } from './agenda.js';

export interface Person {
  id: string;
  role: string;
  department: string;
  contractor: boolean;
  salaryCents: number;
  startDay: number;
  lastDay: number | undefined;
}

export type Vacancy = FactNamed<'vacancy-opened'>;

export class People {
  /** In order of joining. */
  readonly present = new Map<string, Person>();
  /** In order of opening. */
  readonly vacancies = new Map<string, Vacancy>();
  /** By `fillsDay`; cancelled vacancies stay listed. */
  readonly fills = new Agenda<Vacancy>();
  /** By the day after their last. */
  readonly departures = new Agenda<Person>();
  employees = 0;
  /** Grows whenever someone joins, leaves or moves. */
  revision = 0;

  openVacancy(fact: Vacancy): void {
    this.vacancies.set(fact.subject, fact);
    this.fills.add(fact.fillsDay, fact);
  }

  join(fact: FactNamed<'person-joined'>): void {
    const { subject: id, role, department, contractor, salaryCents, startDay } = fact;
    if (this.present.has(id)) return;
    this.vacancies.delete(id);
    const lastDay = undefined;
    this.present.set(id, { id, role, department, contractor, salaryCents, startDay, lastDay });
    if (!contractor) this.employees++;
    this.revision++;
  }

  giveNotice({ subject, lastDay }: FactNamed<'notice-given'>): void {
    const person = this.present.get(subject);
    if (!person) return;
    person.lastDay = lastDay;
    this.departures.add(lastDay + 1, person);
  }

  leave(id: string): void {
    if (this.present.get(id)?.contractor === false) this.employees--;
    this.present.delete(id);
    this.revision++;
  }

  reassign({ subject, department }: FactNamed<'person-reassigned'>): void {
    const person = this.present.get(subject);
    if (person) person.department = department;
    this.revision++;
  }

  /** Those of a role who are not leaving, newest first. */
  staying(role: string, contractor: boolean): Person[] {
    return [...this.present.values()]
      .filter((one) => one.role === role && one.contractor === contractor)
      .filter((one) => one.lastDay === undefined)
      .reverse()
      .sort((first, second) => second.startDay - first.startDay);
  }

  /** The vacancies of a role, newest first. */
  vacant(role: string, contractor: boolean): Vacancy[] {
    return [...this.vacancies.values()]
      .filter((one) => one.role === role && one.contractor === contractor)
      .reverse();
  }
}
