// The shifts in force, and what they make of a driver.
import { PPM } from '#protocol';
import type { Driver, FactNamed } from '#records';
import { proportion, timesPpm } from '../rounding.js';

const MOST_DRIVER_PPM = 1000 * PPM;

export class Shifts {
  /** In order of starting. */
  readonly active = new Map<string, FactNamed<'shift-started'>>();

  driverPpm(driver: Driver, target: string | undefined, day: number): number {
    let ppm = PPM;
    for (const shift of this.active.values()) {
      if (shift.driver !== driver) continue;
      if (shift.target !== undefined && shift.target !== target) continue;
      const { factorPpm, rampDays } = shift;
      const age = day - shift.day;
      const ramping = age < rampDays;
      ppm = timesPpm(ppm, ramping ? PPM + proportion(factorPpm - PPM, age, rampDays) : factorPpm);
      ppm = Math.min(ppm, MOST_DRIVER_PPM);
    }
    return ppm;
  }
}
