// Numbers as people read them, the same in every locale.
import type { Estimate } from '#statistics';

/** Stands for a figure that is unknown or does not apply. */
export const NONE = '-';

const plain = new Intl.NumberFormat('en-US');
const currency = { style: 'currency', currency: 'USD', signDisplay: 'negative' } as const;
const toTheCent = new Intl.NumberFormat('en-US', {
  ...currency,
  trailingZeroDisplay: 'stripIfInteger',
});
const toTheDollar = new Intl.NumberFormat('en-US', { ...currency, maximumFractionDigits: 0 });

export function number(value: number | null): string {
  return value === null ? NONE : plain.format(value);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${number(count)} ${count === 1 ? one : many}`;
}

export function dollars(cents: number | null): string {
  return cents === null ? NONE : toTheDollar.format(cents / 100);
}

export function exactDollars(cents: number | null): string {
  return cents === null ? NONE : toTheCent.format(cents / 100);
}

/** By the unit that ends a field's name. */
export function figure(field: string, value: number | null): string {
  return field.endsWith('Cents') ? exactDollars(value) : number(value);
}

export function score(value: number | null): string {
  return value === null ? NONE : value.toFixed(2);
}

/** Only all is 100%, and only none is 0%. */
export function percent(share: number): string {
  const whole = Math.round(share * 100);
  if (whole === 0 && share > 0) return '<1%';
  return whole === 100 && share < 1 ? '>99%' : `${whole}%`;
}

export function interval({ value, low, high }: Estimate, format: (end: number) => string): string {
  if (value === null) return NONE;
  if (low === null || high === null) return format(value);
  return `${format(value)} (${format(low)} to ${format(high)})`;
}
