// Amounts as players read them. Written out by hand, because locale data differs between machines.
export function grouped(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Cents are shown only on amounts under $1,000 that have any. */
export function dollars(cents: number): string {
  const size = Math.abs(cents);
  const digits =
    size < 100_000 && size % 100 !== 0 ? (size / 100).toFixed(2) : grouped(Math.round(size / 100));
  return `${cents < 0 ? '-' : ''}$${digits}`;
}

export function percent(ppm: number): string {
  return `${Math.round(ppm / 100) / 100}%`;
}
