// One episode with every fact about projects, time, audits, releases and batches.
import { operatingSpec } from '../../../test/testing/operating-spec.js';
import { play, type Plan, type Played } from './episodes.js';

const orders: Plan = [
  [
    0,
    { type: 'hire', role: 'engineer', count: 3 },
    { type: 'cancel-hiring', role: 'engineer', count: 1 },
    { type: 'set-contractors', role: 'agent', count: 1 },
    { type: 'start-project', project: 'reports' },
    { type: 'start-project', project: 'exports' },
    { type: 'start-project', project: 'audit-log' },
    { type: 'rank-projects', projects: ['exports'] },
    { type: 'set-rollout', release: 'summer', targetRings: 5, ringsPerWeek: 3 },
    { type: 'start-audit', certification: 'soc2' },
    { type: 'offer-prepay', discountPpm: 200_000 },
  ],
  [
    9,
    { type: 'cancel-project', project: 'exports' },
    { type: 'start-project', project: 'exports' },
    { type: 'pause-project', project: 'reports' },
    { type: 'set-pay', department: 'engineering', payPpm: 950_000 },
    { type: 'reassign', role: 'engineer', count: 1, department: 'support' },
    { type: 'allocate', department: 'support', sharesPpm: { support: 7e5, onboarding: 3e5 } },
    { type: 'set-price', plan: 'basic', seatPriceCents: 2199, existing: 'migrate' },
  ],
  [
    16,
    { type: 'resume-project', project: 'reports' },
    { type: 'set-contractors', role: 'agent', count: 0 },
  ],
  [60, { type: 'roll-back', release: 'spring' }],
  [70, { type: 'leave-market', group: 'mobile' }],
  [125, { type: 'start-audit', certification: 'soc2' }],
];

/** The summer release is sure to have a defect, and the first audit is sure to fail. */
export function workingEpisode(): Played {
  const spec = operatingSpec(({ releases, compliance }) => {
    for (const release of releases.catalog) if (release.id === 'summer') release.defectPpm = 1e6;
    for (const one of compliance.certifications) if (one.id === 'soc2') one.minQualityPpm = 990_000;
  });
  // Short steps let a forgery be verified without the rest of the episode.
  const pauses = Array.from({ length: 25 }, (_, index) => 10 * index + 5);
  const plan: Plan = [...orders, ...pauses.map((day): Plan[number] => [day])];
  return play(
    spec,
    plan.sort(([first], [second]) => first - second),
  );
}
