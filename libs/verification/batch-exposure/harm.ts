// The harm that has reached each ring, summed by day so that any span costs one subtraction.
import { RINGS } from '#records';

const NO_HARM: readonly number[] = new Array<number>(RINGS).fill(0);

function ringOf(id: string): number {
  let sum = 0;
  for (let index = 0; index < id.length; index++) sum += id.charCodeAt(index);
  return sum % RINGS;
}

export class Harm {
  /** By day, then by ring: the total up to and including that day. */
  private readonly totalsPpm = [NO_HARM];

  /** No ring has been harmed yet. */
  get isNone(): boolean {
    return this.latest === NO_HARM;
  }

  beginDay(): void {
    this.totalsPpm.push(this.latest);
  }

  add(rings: number, harmPpm: number): void {
    const totals = this.latest.map((ppm, ring) => (ring < rings ? ppm + harmPpm : ppm));
    this.totalsPpm[this.totalsPpm.length - 1] = totals;
  }

  /** What has reached a batch or an account on the days after `day`, today included. */
  afterPpm(id: string, day: number): number {
    const ring = ringOf(id);
    return (this.latest[ring] ?? 0) - (this.totalsPpm[day]?.[ring] ?? 0);
  }

  private get latest(): readonly number[] {
    return this.totalsPpm.at(-1) ?? NO_HARM;
  }
}
