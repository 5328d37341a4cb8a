// Marketing and pricing: the standing orders, and the funnel that they feed.
import { dollars, percent } from '#protocol';
import type { NoticeFolds } from '../knowledge.js';

export const acquisition: NoticeFolds<'acquisition'> = {
  'budget-set'(known, { channel, monthlyCents, fromDay }) {
    known.order({ type: 'set-budget', channel, monthlyCents }, fromDay);
    return `The ${channel} budget is ${dollars(monthlyCents)} a month from day ${fromDay}.`;
  },
  'focus-set'(known, { day, segments }) {
    known.order({ type: 'set-focus', segments }, day);
    const shares = segments.map(({ segment, sharePpm }) => `${segment} ${percent(sharePpm)}`);
    return `Marketing is split: ${shares.join(', ')}.`;
  },
  'trials-started'({ sheets }, { day, arrivals }) {
    for (const { source, segment, spendCents, trials } of arrivals) {
      sheets.append('funnel', { day, source, segment, spendCents, trials });
    }
    return null;
  },
  'trials-ended'({ sheets }, { day, segment, trials, converted }) {
    sheets.append('conversions', { day, segment, trials, converted });
    return null;
  },
};

export const pricing: NoticeFolds<'pricing'> = {
  'price-set'(known, { day, plan, seatPriceCents, existing, risesFromDay }) {
    known.order({ type: 'set-price', plan, seatPriceCents, existing }, day);
    const others =
      existing === 'grandfather'
        ? 'Existing customers keep their prices.'
        : `Existing customers move to it as they renew; those who pay less, from day ${risesFromDay}.`;
    return `The ${plan} plan lists at ${dollars(seatPriceCents)} a seat. ${others}`;
  },
  'plan-set'(known, { day, plan, open }) {
    known.order({ type: 'set-plan', plan, open }, day);
    return `The ${plan} plan is ${open ? 'open' : 'closed'} to new customers.`;
  },
  'promotion-set'(known, { day, discountPpm, months }) {
    known.order({ type: 'set-promotion', discountPpm, months }, day);
    return `New monthly customers get ${percent(discountPpm)} off for ${months} months.`;
  },
  'annual-discount-set'(known, { day, discountPpm }) {
    known.order({ type: 'set-annual-discount', discountPpm }, day);
    return `New annual customers get ${percent(discountPpm)} off.`;
  },
  'prepay-offered': (_known, { discountPpm, lastDay }) =>
    `Monthly customers who renew by day ${lastDay} are offered ${percent(discountPpm)} off to pay a year ahead.`,
  'guarantee-set'(known, { day, days }) {
    known.order({ type: 'set-guarantee', days }, day);
    return `New customers can take a refund within ${days} days.`;
  },
};
