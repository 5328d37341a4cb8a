// The pipeline: open leads, the offer before each, and the policies by which sales makes offers.
import type { DealPolicy } from '#protocol';
import type { FactNamed, FactOf } from '#records';
import { byId, removeById } from '../../kernel/lookup.js';
import type { Folds } from '../../kernel/mechanism.js';

export type Offer = Omit<
  FactNamed<'offer-made'>,
  'type' | 'day' | 'subject' | 'cause' | 'transfers'
>;

export interface Lead {
  id: string;
  tier: string;
  listCents: number;
  monthlyUnits: number;
  needs: string | null;
  expiresDay: number;
  /** Its `minutes` are those still to do. */
  offer: Offer | null;
  counterCents: number | null;
}

declare module '../../kernel/mechanism.js' {
  interface Slices {
    sales: {
      /** Oldest first. */
      leads: Lead[];
      policies: DealPolicy[];
      /** The deal that closed last, which its notice reports on. */
      closed: Lead | null;
    };
  }
}

export const evolve: Folds<'sales', FactOf<'sales'>> = {
  'deal-policy-set'(slice, { policy }) {
    slice.policies = [...slice.policies.filter(({ tier }) => tier !== policy.tier), policy];
  },
  'lead-arrived'({ leads }, { subject: id, tier, listCents, monthlyUnits, needs, expiresDay }) {
    const talks = { offer: null, counterCents: null };
    leads.push({ id, tier, listCents, monthlyUnits, needs: needs ?? null, expiresDay, ...talks });
  },
  'offer-made'({ leads }, { type, day, subject, cause, ...offer }) {
    Object.assign(byId(leads, subject), { offer, counterCents: null });
  },
  'deal-worked'({ leads }, { subject, minutes }) {
    const { offer } = byId(leads, subject);
    if (offer) offer.minutes -= minutes;
  },
  'offer-countered'({ leads }, { subject, annualCents, expiresDay }) {
    Object.assign(byId(leads, subject), { counterCents: annualCents, expiresDay });
  },
  'deal-closed'(slice, { subject }) {
    slice.closed = removeById(slice.leads, subject);
  },
};
