// Takes an assertion's measure over the facts of one play.
import type { Assertion, Bounds, Measure, Moment, Quantity, Where, Window } from '#catalog';
import type { Fact } from '#records';

/** The play lacks something that the measure needs, which fails the assertion. */
export class Unmeasurable extends Error {}

interface Row {
  fact: Fact;
  fields: Record<string, unknown>;
}

export function isWithin(value: number, { min = -Infinity, max = Infinity }: Bounds): boolean {
  return value >= min && value <= max;
}

function rowsOf(facts: readonly Fact[], type: string, where: Where, items?: string): Row[] {
  const rows = facts
    .filter((fact) => fact.type === type)
    .flatMap((fact): Row[] => {
      const fields: Row['fields'] = fact;
      const list = items === undefined ? undefined : fields[items];
      if (!Array.isArray(list)) return [{ fact, fields }];
      return list.map((item: object) => ({ fact, fields: { ...fields, ...item } }));
    });
  return rows.filter(({ fields }) =>
    Object.entries(where).every(([name, wanted]) => {
      const value = fields[name];
      if (typeof wanted !== 'object') return value === wanted;
      return typeof value === 'number' && isWithin(value, wanted);
    }),
  );
}

function dayOf(moment: Moment, facts: readonly Fact[]): number {
  if (typeof moment === 'number') return moment;
  const [first] =
    'event' in moment
      ? rowsOf(facts, 'event-fired', { subject: moment.event })
      : rowsOf(facts, moment.fact, moment.where);
  if (first) return first.fact.day + moment.plusDays;
  throw new Unmeasurable(
    'event' in moment
      ? `The event "${moment.event}" never fired.`
      : `No ${moment.fact} fact matches, so the window has no such day.`,
  );
}

function valueOf({ fact, fields }: Row, quantity: Quantity): number {
  if (typeof quantity === 'string') {
    const value = fields[quantity];
    if (typeof value === 'number') return value;
    throw new Unmeasurable(`The ${fact.type} fact of day ${fact.day} has no ${quantity}.`);
  }
  return (fact.transfers ?? [])
    .filter(({ debit, credit }) =>
      'debit' in quantity ? debit === quantity.debit : credit === quantity.credit,
    )
    .reduce((total, { cents }) => total + cents, 0);
}

function divided(dividend: number, divisor: number): number {
  if (divisor === 0) throw new Unmeasurable('The measure divides by 0.');
  return dividend / divisor;
}

function valuesOf(measure: Measure, rows: Row[], fromDay: number): number[] {
  const sum = (quantity: Quantity) => rows.reduce((all, row) => all + valueOf(row, quantity), 0);
  if (measure === 'count') return [rows.length];
  if (measure === 'first-day') return rows.slice(0, 1).map(({ fact }) => fact.day - fromDay);
  if ('mean' in measure) return [sum(measure.mean) / rows.length];
  if ('sum' in measure) return [divided(sum(measure.sum), measure.per ? sum(measure.per) : 1)];
  const { every, minus } = measure;
  return rows.map((row) => valueOf(row, every) - (minus ? valueOf(row, minus) : 0));
}

/** One value, or with `every` one a row. Throws `Unmeasurable` rather than give none. */
export function measureOf(assertion: Assertion, facts: readonly Fact[]): number[] {
  const matching = rowsOf(facts, assertion.facts, assertion.where, assertion.items);
  const over = ({ from = 0, to }: Window) => {
    const days = { min: dayOf(from, facts), max: to === undefined ? to : dayOf(to, facts) };
    const rows = matching.filter(({ fact }) => isWithin(fact.day, days));
    if (rows.length > 0) return valuesOf(assertion.measure, rows, days.min);
    const until = days.max === undefined ? 'on' : `to day ${days.max}`;
    throw new Unmeasurable(`No ${assertion.facts} fact matches from day ${days.min} ${until}.`);
  };
  const values = over(assertion);
  const [divisor = 1] = assertion.relativeTo ? over(assertion.relativeTo) : [];
  return values.map((value) => divided(value, divisor));
}
