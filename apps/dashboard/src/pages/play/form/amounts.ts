// Amounts as people type them, in dollars and per cent, and as the tools take them, in whole cents
// and parts per million. It is done on the digits, so no rounding can change an amount.
import { UNITS, type Bounds, type Unit } from '@/lib/fields';

const AMOUNT = /^([-−]?)(\$?)(\d{1,3}(?:,\d{3})+|\d*)(?:\.(\d*))? ?(%?)$/;

/** Undefined for anything but an exact amount of that unit. */
export function amountIn(text: string, unit: Unit): number | undefined {
  const { decimals, sign } = UNITS[unit];
  const [, minus, before = '', whole = '', typedFraction = '', after = ''] =
    AMOUNT.exec(text.trim()) ?? [];
  const fraction = typedFraction.replace(/0+$/, '');
  // "0,500" is a half, where a comma is the decimal mark.
  const isAmbiguous = whole.startsWith('0') && whole.includes(',');
  if (whole + typedFraction === '' || isAmbiguous || fraction.length > decimals) return undefined;
  if (!['', sign].includes(before + after)) return undefined;
  const amount = Number(whole.replaceAll(',', '') + fraction.padEnd(decimals, '0'));
  if (!Number.isSafeInteger(amount)) return undefined;
  return minus ? 0 - amount : amount;
}

export function amountText(amount: number, unit: Unit): string {
  const { decimals, sign } = UNITS[unit];
  return (amount / 10 ** decimals).toLocaleString('en-US', {
    minimumFractionDigits: sign === '$' ? 2 : 0,
    maximumFractionDigits: decimals,
    trailingZeroDisplay: 'stripIfInteger',
  });
}

const HOW_TO_TYPE: Record<Unit, string> = {
  Cents: 'Type dollars, such as 1,250 or 19.99.',
  MicroDollars: 'Type dollars, such as 0.0025.',
  Ppm: 'Type a percentage, such as 12.5.',
  '': 'Type a whole number.',
};

/** Empty where there is none. Spaces alone are a problem, as the browser takes them for an answer. */
export function problemWith(text: string, unit: Unit, { min, max }: Bounds): string {
  if (text === '') return '';
  const amount = amountIn(text, unit);
  if (amount === undefined) return HOW_TO_TYPE[unit];
  const { exact } = UNITS[unit];
  if (amount < min) return `The least is ${exact(min)}.`;
  return amount > max ? `The most is ${exact(max)}.` : '';
}
