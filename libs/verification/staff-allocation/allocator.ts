// The allocator's two passes, run again on the day's capacity and requests.
import { PPM, type Activity, type Allocation } from '#protocol';
import type { FactNamed } from '#records';
import { show } from '../problems.js';
import { proportion } from '../rounding.js';
import type { Context } from '../verifier.js';

type Allocated = FactNamed<'time-allocated'>;

const SPLIT_ORDER: readonly Activity[] = [
  'projects',
  'upkeep',
  'support',
  'marketing',
  'sales',
  'onboarding',
  'reliability',
];

/** What a department has still to give today. */
interface Pool {
  sharesPpm: Allocation;
  minutes: number;
  minutesLeft: number;
  projectMinutesTaken: number;
}

export class Allocator {
  private readonly pools = new Map<string, Pool>();
  /** Today's grants as recomputed, in the order of the fact's. */
  private readonly granted: number[] = [];
  private projectMinutesLeft = 0;

  constructor(private readonly context: Context) {}

  share({ subject, sharesPpm }: FactNamed<'time-shared'>): void {
    this.pools.set(subject, { sharesPpm, minutes: 0, minutesLeft: 0, projectMinutesTaken: 0 });
  }

  check(fact: Allocated): void {
    const { spec, problems } = this.context;
    for (const { department, minutes } of fact.capacity) {
      const pool = this.pools.get(department);
      if (!pool) continue;
      pool.minutes = pool.minutesLeft = minutes;
      pool.projectMinutesTaken = 0;
    }
    this.projectMinutesLeft = spec.projects.companyMaxPeople * spec.staff.minutesPerDay;
    this.serveShares(fact);
    this.serveLeftovers(fact, false);
    this.serveLeftovers(fact, true);
    let index = 0;
    for (const grant of fact.grants) {
      const minutes = this.granted[index++];
      if (grant.minutes !== minutes) problems.with(fact, `${show(minutes)} minutes`, show(grant));
    }
  }

  private serveShares({ grants }: Allocated): void {
    let index = 0;
    for (const { department, activity, wanted } of grants) {
      const pool = this.pools.get(department);
      let minutes = 0;
      if (pool) {
        // Only projects make more than one request of a department.
        const taken = activity === 'projects' ? pool.projectMinutesTaken : 0;
        minutes = this.take(pool, activity, Math.min(wanted, partOf(pool, activity) - taken));
      }
      this.granted[index++] = minutes;
    }
  }

  private serveLeftovers({ grants }: Allocated, toProjects: boolean): void {
    let index = -1;
    for (const { department, activity, wanted } of grants) {
      const minutes = this.granted[++index] ?? 0;
      if (minutes === wanted || (activity === 'projects') !== toProjects) continue;
      const pool = this.pools.get(department);
      if (!pool?.sharesPpm[activity]) continue;
      this.granted[index] = minutes + this.take(pool, activity, wanted - minutes);
    }
  }

  private take(pool: Pool, activity: Activity, asked: number): number {
    let minutes = Math.min(asked, pool.minutesLeft);
    if (activity === 'projects') {
      minutes = Math.min(minutes, this.projectMinutesLeft);
      this.projectMinutesLeft -= minutes;
      pool.projectMinutesTaken += minutes;
    }
    pool.minutesLeft -= minutes;
    return minutes;
  }
}

/** An activity's part of a department's minutes. Shares add up to one whole. */
function partOf({ sharesPpm, minutes }: Pool, activity: Activity): number {
  let beforePpm = 0;
  for (const other of SPLIT_ORDER) {
    if (other === activity) break;
    beforePpm += sharesPpm[other] ?? 0;
  }
  const throughPpm = beforePpm + (sharesPpm[activity] ?? 0);
  return proportion(minutes, throughPpm, PPM) - proportion(minutes, beforePpm, PPM);
}
