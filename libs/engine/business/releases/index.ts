// Releases: a staged rollout gets the benefit late, and a fast one exposes everyone to any defect.
import { percent, PPM } from '#protocol';
import { RINGS } from '#records';
import { byId, idsOf } from '../../kernel/lookup.js';
import { SECRET, type Mechanism, type Turn } from '../../kernel/mechanism.js';
import { named, refuseOutside, refuseUnless } from '../../kernel/refusal.js';
import { section } from '../../kernel/sections.js';
import { endOf, hasEnded } from '../market.js';
import { hasShipped } from '../projects/state.js';
import { applyReach, expose, moveRings } from './advance.js';
import { evolve, follow, initial } from './state.js';

function setRollout(turn: Turn, release: string, targetRings: number, ringsPerWeek: number): void {
  const { defectPpm, maxHarmPpm, fixedBy } = byId(section(turn.spec, 'releases').catalog, release);
  const { started } = byId(turn.state.releases.all, release);
  turn.emit({ type: 'rollout-set', subject: release, targetRings, ringsPerWeek });
  const isSound = turn.draws.uniform('releases.defect', release, 0) >= defectPpm / PPM;
  if (started || isSound || (fixedBy && hasShipped(turn, fixedBy))) return;
  turn.emit({
    type: 'defect-planted',
    subject: `defect/${release}`,
    release,
    harmPpm: turn.draws.between('releases.harm', release, 0, Math.ceil(maxHarmPpm / 5), maxHarmPpm),
    rollbackHarmPpm: 0,
    ...(fixedBy && { untilProject: fixedBy }),
  });
}

function namedRelease(turn: Turn, id: string) {
  const release = named(turn.state.releases.all, id, 'release');
  const message = `It is being rolled back until day ${release.rollbackDay ?? ''}.`;
  refuseUnless(release.rollbackDay === null, 'release', message);
  return release;
}

export const releases: Mechanism<'releases'> = {
  initial,
  open(turn) {
    for (const { release, rings, ...pace } of section(turn.spec, 'releases').opening.rollouts) {
      setRollout(turn, release, pace.targetRings, pace.ringsPerWeek);
      if (rings > 0) turn.emit({ type: 'rings-changed', subject: release, rings });
    }
    applyReach(turn);
  },
  decide: {
    'set-rollout'(turn, { release, targetRings, ringsPerWeek }) {
      const { rings } = namedRelease(turn, release);
      const { requires } = byId(section(turn.spec, 'releases').catalog, release);
      const isBuilt = !requires || hasShipped(turn, requires);
      refuseUnless(isBuilt, 'release', `Ship the project "${requires ?? ''}" first.`);
      refuseOutside(targetRings, 'targetRings', rings, RINGS);
      refuseOutside(ringsPerWeek, 'ringsPerWeek', 1, RINGS);
      setRollout(turn, release, targetRings, ringsPerWeek);
    },
    'roll-back'(turn, { release }) {
      refuseUnless(namedRelease(turn, release).rings > 0, 'release', 'No ring has it.');
      const doneDay = turn.state.day + section(turn.spec, 'releases').rollbackDays;
      turn.emit({ type: 'rollback-ordered', subject: release, doneDay });
    },
  },
  intervene: {
    'plant-defect'(turn, { release, harmPpm, rollbackHarmPpm, ...lasting }, occasion) {
      const ending = endOf(turn, lasting, occasion);
      if (hasEnded(turn, ending)) return;
      turn.emit({
        type: 'defect-planted',
        subject: occasion.subject,
        cause: occasion.cause,
        release: occasion.named(release),
        harmPpm: occasion.drawn('harm', harmPpm),
        rollbackHarmPpm: occasion.drawn('rollback', rollbackHarmPpm),
        ...ending,
      });
    },
  },
  advance: { events: moveRings, work: expose },
  evolve,
  follow,
  publish: {
    'rollout-set': ({ day, subject, targetRings, ringsPerWeek }) => ({
      type: 'rollout-set',
      day,
      release: subject,
      targetRings,
      ringsPerWeek,
    }),
    'rollback-ordered': ({ day, subject, doneDay }) => ({
      type: 'rollback-ordered',
      day,
      release: subject,
      doneDay,
    }),
    'rings-changed': ({ day, subject, rings }) => ({
      type: 'rings-changed',
      day,
      release: subject,
      rings,
    }),
    'defect-planted': SECRET,
    'defect-ended': SECRET,
    'rings-exposed': SECRET,
    'exposure-counted': SECRET,
    'release-reviewed': ({ day, subject, errorsPpm }, { state }) => ({
      type: 'release-reported',
      day,
      release: subject,
      rings: byId(state.releases.all, subject).rings,
      errorsPpm,
    }),
  },
  brief(spec) {
    const { catalog, rollbackDays } = section(spec, 'releases');
    const [allowed, release] = [{ release: idsOf(catalog) }, catalog[0]?.id ?? ''];
    return {
      company: {
        releases: catalog.map(({ id, description, requires, benefitPpm, fixedBy }) => ({
          id,
          about: description,
          fitWhenEverywhere: `+${percent(benefitPpm)}`,
          ...(requires && { requiresProject: requires }),
          ...(fixedBy && { mendedByProject: fixedBy }),
        })),
      },
      levers: {
        'set-rollout': {
          terms: `Customers are in ${RINGS} rings. Each Monday a release reaches ringsPerWeek more, up to targetRings; its present rings hold it. Any defect harms only those rings, for as long as they have it. A sound release reports about 50000 errorsPpm.`,
          allowed: {
            ...allowed,
            targetRings: { min: 0, max: RINGS },
            ringsPerWeek: { min: 1, max: RINGS },
          },
          example: { type: 'set-rollout', release, targetRings: RINGS, ringsPerWeek: 2 },
        },
        'roll-back': {
          terms: `Takes a release, and its benefit, from every ring in ${rollbackDays} days. Undoing some defects does harm of its own.`,
          allowed,
          example: { type: 'roll-back', release },
        },
      },
    };
  },
};
