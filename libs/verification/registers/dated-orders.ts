// Orders, by subject, that come into force on a stated day.
import { Agenda } from './agenda.js';

interface DatedOrder<Value> {
  subject: string;
  value: Value;
}

export class DatedOrders<Value> {
  readonly inForce = new Map<string, Value>();
  /** Grows whenever an order comes into force. */
  revision = 0;
  private readonly latest = new Map<string, DatedOrder<Value>>();
  private readonly starting = new Agenda<DatedOrder<Value>>();

  set(subject: string, value: Value, fromDay: number, today: number): void {
    const order = { subject, value };
    this.latest.set(subject, order);
    if (fromDay <= today) this.start(order);
    else this.starting.add(fromDay, order);
  }

  reach(day: number): void {
    for (const order of this.starting.on(day)) {
      if (this.latest.get(order.subject) === order) this.start(order);
    }
  }

  private start({ subject, value }: DatedOrder<Value>): void {
    this.inForce.set(subject, value);
    this.revision++;
  }
}
