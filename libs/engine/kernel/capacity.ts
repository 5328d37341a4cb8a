// The only source of staff time. It sees all of a day's requests at once, so what is granted can
// never exceed what there is, however the work is divided.
import { activity, type Activity, type Allocation } from '#protocol';
import { apportion } from './arithmetic.js';

const ACTIVITIES = activity.options;

export interface TimeRequest {
  department: string;
  activity: Activity;
  project?: string;
  /** The most minutes that the work could use today. */
  wanted: number;
  /** The minutes that keep up with new work, against which overload is measured. */
  needed: number;
}

export interface TimeGrant extends TimeRequest {
  minutes: number;
}

export interface TimeSupply {
  department: string;
  minutes: number;
  sharesPpm: Allocation;
}

/** An allocation is read every working day, and is replaced rather than changed. */
const knownWeights = new WeakMap<Allocation, readonly number[]>();

function weightsOf(sharesPpm: Allocation): readonly number[] {
  let weights = knownWeights.get(sharesPpm);
  if (!weights)
    knownWeights.set(sharesPpm, (weights = ACTIVITIES.map((name) => sharesPpm[name] ?? 0)));
  return weights;
}

/** Requests are served in the order given. */
export function allocate(
  supplies: readonly TimeSupply[],
  requests: readonly TimeRequest[],
  companyProjectMinutes: number,
): TimeGrant[] {
  const departments = supplies.map(({ department, minutes, sharesPpm }) => {
    const weights = weightsOf(sharesPpm);
    return { department, weights, left: minutes, reserved: apportion(minutes, weights) };
  });
  const grants = requests.map(({ department, activity, project, wanted, needed }): TimeGrant =>
    project === undefined
      ? { activity, department, minutes: 0, needed, wanted }
      : { activity, department, minutes: 0, needed, project, wanted },
  );
  let projectMinutesLeft = companyProjectMinutes;

  const serve = (grant: TimeGrant, from: 'reserved' | 'left'): void => {
    if (grant.minutes === grant.wanted) return;
    const source = departments.find(({ department }) => department === grant.department);
    const slot = ACTIVITIES.indexOf(grant.activity);
    if (!source?.weights[slot]) return;
    const reserved = source.reserved[slot] ?? 0;
    const isProject = grant.activity === 'projects';
    const minutes = Math.min(
      grant.wanted - grant.minutes,
      from === 'reserved' ? reserved : source.left,
      isProject ? projectMinutesLeft : Infinity,
    );
    grant.minutes += minutes;
    source.left -= minutes;
    source.reserved[slot] = reserved - minutes;
    if (isProject) projectMinutesLeft -= minutes;
  };

  for (const grant of grants) serve(grant, 'reserved');
  for (const grant of grants) if (grant.activity !== 'projects') serve(grant, 'left');
  for (const grant of grants) if (grant.activity === 'projects') serve(grant, 'left');
  return grants;
}
