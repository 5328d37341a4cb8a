// A lead's reservation price is drawn, so it is known only as a range that its answers narrow.
import { PPM } from '#protocol';
import type { FactNamed, Operating } from '#records';
import type { Registers } from '../registers/index.js';

type Terms = Operating['sales']['reservation'];
type Lead = FactNamed<'lead-arrived'>;
type Offer = FactNamed<'offer-made'>;

function needFactor(terms: Terms, registers: Registers, lead: Lead, offer: Offer): number {
  if (lead.needs === undefined || registers.shippedProjects.has(lead.needs)) return 1;
  const daysAhead = (offer.promiseDay ?? 0) - registers.day;
  const promisedPpm = daysAhead > 0 ? PPM - (terms.promiseMonthPpm * daysAhead) / 30 : 0;
  return Math.max(terms.unmetNeedPpm, promisedPpm) / PPM;
}

/** What the lead would pay today on the offer's terms, if its draw were 1. */
export function undrawnCents(terms: Terms, registers: Registers, lead: Lead, offer: Offer): number {
  const { shifts, day } = registers;
  return (
    lead.listCents *
    (shifts.driverPpm('willingness', lead.tier, day) / PPM) *
    (1 - (terms.extraYearPpm / PPM) * (offer.termMonths / 12 - 1)) *
    (1 - ((terms.prepayPpm / PPM) * (offer.billingMonths - 1)) / 11) *
    (1 + (offer.sla ? terms.slaPpm / PPM : 0)) *
    needFactor(terms, registers, lead, offer)
  );
}
