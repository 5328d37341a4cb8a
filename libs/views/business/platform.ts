// Running the product: usage and suppliers, releases, incidents and certifications.
import { dollars, grouped } from '#protocol';
import type { NoticeFolds } from '../knowledge.js';

/** Shorter incidents are in the table, and not in the news. */
const NOTABLE_MINUTES = 240;

export const usage: NoticeFolds<'usage'> = {
  'usage-price-set'(known, { price, fromDay }) {
    known.order({ type: 'set-usage-price', ...price }, fromDay);
    return `The new usage price applies from day ${fromDay}.`;
  },
  'quota-set'(known, { day, group, monthlyUnits }) {
    known.order({ type: 'set-quota', group, monthlyUnits }, day);
    return `The quota in ${group} is ${monthlyUnits > 0 ? `${grouped(monthlyUnits)} units a month` : 'lifted'}.`;
  },
  'capacity-set'(known, { monthlyUnits, fromDay }) {
    known.order({ type: 'set-capacity', monthlyUnits }, fromDay);
    return `Capacity is ${grouped(monthlyUnits)} units a month from day ${fromDay}.`;
  },
  'supplier-set'(known, { supplier, fromDay }) {
    known.order({ type: 'switch-supplier', supplier }, fromDay);
    return `${supplier} serves all usage from day ${fromDay}.`;
  },
  'spend-committed'({ sheets }, { supplier, monthlyCents, fromDay, lastDay }) {
    sheets.append('spend-commitments', { supplier, monthlyCents, fromDay, lastDay });
    return `${dollars(monthlyCents)} a month is owed to ${supplier} from day ${fromDay} to day ${lastDay}.`;
  },
  'spend-settled': (_known, { monthlyCents, coveredCents }) =>
    coveredCents < monthlyCents
      ? `A commitment of ${dollars(monthlyCents)} covered only ${dollars(coveredCents)} of usage this month.`
      : null,
  'usage-metered'({ sheets }, { day, days, groups }) {
    for (const { group, wantedUnits, servedUnits, costCents } of groups) {
      sheets.append('usage', { day, days, group, wantedUnits, servedUnits, costCents });
    }
    return null;
  },
};

export const releases: NoticeFolds<'releases'> = {
  'rollout-set'(known, { day, release, targetRings, ringsPerWeek }) {
    known.order({ type: 'set-rollout', release, targetRings, ringsPerWeek }, day);
    return `${release} goes to ${targetRings} rings, ${ringsPerWeek} a week.`;
  },
  'rollback-ordered'({ sheets }, { release, doneDay }) {
    sheets.remove('orders', `set-rollout/${release}`);
    return `${release} will be rolled back by day ${doneDay}.`;
  },
  'rings-changed': (_known, { release, rings }) => `${release} is now on ${rings} rings.`,
  'release-reported'({ sheets }, { day, release, rings, errorsPpm }) {
    sheets.append('releases', { day, release, rings, errorsPpm });
    return null;
  },
};

export const reliability: NoticeFolds<'reliability'> = {
  incident({ sheets }, { day, minutes, tier }) {
    sheets.append('incidents', { day, minutes, tier });
    return minutes < NOTABLE_MINUTES
      ? null
      : `The service was down for ${grouped(minutes)} minutes for ${tier ?? 'everyone'}.`;
  },
  'reliability-reported'({ sheets }, { day, hardeningPpm, reputationPpm }) {
    sheets.append('reliability', { day, hardeningPpm, reputationPpm });
    return null;
  },
};

export const compliance: NoticeFolds<'compliance'> = {
  'certification-changed'({ sheets }, { change, certification, heldUntilDay, auditEndsDay }) {
    sheets.put('certifications', certification, { certification, heldUntilDay, auditEndsDay });
    return {
      listed: null,
      started: `The ${certification} audit has begun, and ends on day ${auditEndsDay ?? ''}.`,
      failed: `The ${certification} audit has failed: quality fell below its bar.`,
      granted: `${certification} is granted until day ${heldUntilDay ?? ''}.`,
      lapsed: `${certification} is no longer held.`,
    }[change];
  },
};
