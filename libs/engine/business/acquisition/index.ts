// Acquisition: budgets buy awareness, awareness brings trials, and some trials convert.
import { dollars, percent, PPM } from '#protocol';
import { scale, sum } from '../../kernel/arithmetic.js';
import { transfer } from '../../kernel/ledger.js';
import { idsOf } from '../../kernel/lookup.js';
import type { Mechanism } from '../../kernel/mechanism.js';
import { named, refuseOutside, refuseUnless } from '../../kernel/refusal.js';
import { inForce } from '../../kernel/standing-order.js';
import { endTrials, isBillingDay, openPipeline, startTrials } from './funnel.js';
import { dailySpendCents, evolve, follow, initial } from './state.js';

const brief: Mechanism<'acquisition'>['brief'] = ({ acquisition: terms }) => {
  const { opening, channels, marketing } = terms;
  const budgetOf = (id: string) =>
    opening.budgets.find(({ channel }) => channel === id)?.monthlyCents ?? 0;
  const [first] = channels;
  return {
    company: {
      marketing:
        `Trials start weekly and last ${terms.trialDays} days; those that convert are first billed on the next 1st, 8th, 15th or 22nd. ` +
        `On past form, spending S a month on a segment brings maxWeeklyTrials x S / (S + half) trials a week, less as its market fills. ` +
        `Each ${dollars(marketing.monthlyCentsPerPerson)} of monthly budget needs one person in ${marketing.department}; unattended spend works ${percent(marketing.unattendedPpm)} as well.`,
      channels: channels.map(({ id, description, responsePpm, cutNoticeDays, audiences }) => ({
        id,
        about: description,
        budget: dollars(budgetOf(id)),
        lagWeeks: scale(PPM, 1, responsePpm),
        cutNoticeDays,
        audiences: audiences.map(({ segment, maxWeeklyTrials, halfMonthlyCents }) => ({
          segment,
          maxWeeklyTrials,
          half: dollars(halfMonthlyCents),
        })),
      })),
    },
    levers: {
      'set-budget': first
        ? {
            terms:
              "A channel's monthly spend. A rise applies from tomorrow and a cut after its cutNoticeDays; trials follow over its lagWeeks.",
            allowed: {
              channel: idsOf(channels),
              monthlyCents: { min: 0, max: opening.maxMonthlyCents },
            },
            example: { type: 'set-budget', channel: first.id, monthlyCents: budgetOf(first.id) },
          }
        : null,
      'set-focus': {
        terms: `How every channel's spend is split among segments; shares add up to ${PPM}. The example is the opening split.`,
        allowed: {},
        example: { type: 'set-focus', segments: opening.focus },
      },
    },
  };
};

export const acquisition: Mechanism<'acquisition'> = {
  initial,
  open(turn) {
    const { budgets, focus } = turn.spec.acquisition.opening;
    for (const { channel, monthlyCents } of budgets) {
      turn.emit({ type: 'budget-set', subject: channel, monthlyCents, fromDay: 0 });
    }
    turn.emit({ type: 'focus-set', subject: 'acquisition', segments: focus });
    openPipeline(turn);
  },
  decide: {
    'set-budget'(turn, { channel, monthlyCents }) {
      const { channels, opening } = turn.spec.acquisition;
      const { day, acquisition: slice } = turn.state;
      const { cutNoticeDays } = named(channels, channel, 'channel');
      refuseOutside(monthlyCents, 'monthlyCents', 0, opening.maxMonthlyCents);
      const current = inForce(named(slice.channels, channel, 'channel').monthlyCents, day);
      const fromDay = day + 1 + (monthlyCents < current ? cutNoticeDays : 0);
      turn.emit({ type: 'budget-set', subject: channel, monthlyCents, fromDay });
    },
    'set-focus'(turn, { segments }) {
      const ids = segments.map(({ segment }) => segment);
      for (const id of ids) named(turn.spec.customers.segments, id, 'segments', 'segment');
      refuseUnless(new Set(ids).size === ids.length, 'segments', 'Name each segment once.');
      const total = sum(segments, ({ sharePpm }) => sharePpm);
      refuseUnless(total === PPM, 'segments', `The shares add up to ${total}; make it ${PPM}.`);
      turn.emit({ type: 'focus-set', subject: 'acquisition', segments });
    },
  },
  intervene: {},
  advance: {
    customers(turn) {
      const { day } = turn.state;
      if (isBillingDay(turn, day)) {
        for (const segment of turn.spec.customers.segments) endTrials(turn, segment);
      }
      if (turn.calendar.isMonday(day)) startTrials(turn, day);
    },
  },
  evolve,
  follow,
  publish: {
    'budget-set': ({ day, subject, monthlyCents, fromDay }) => ({
      type: 'budget-set',
      day,
      channel: subject,
      monthlyCents,
      fromDay,
    }),
    'focus-set': ({ day, segments }) => ({ type: 'focus-set', day, segments }),
    'trials-started': ({ monday, arrivals }) => ({
      type: 'trials-started',
      day: monday,
      arrivals: arrivals.map(({ source, segment, spendCents, trials }) => ({
        source,
        segment,
        spendCents,
        trials,
      })),
    }),
    'trials-ended': ({ day, subject, trials, converted }) => ({
      type: 'trials-ended',
      day,
      segment: subject,
      trials,
      converted,
    }),
  },
  requestTime({ spec, state }) {
    const { department, monthlyCentsPerPerson } = spec.acquisition.marketing;
    const budget = sum(state.acquisition.channels, (item) => inForce(item.monthlyCents, state.day));
    const wanted = scale(spec.staff.minutesPerDay, budget, monthlyCentsPerPerson);
    return [{ department, activity: 'marketing', wanted, needed: wanted }];
  },
  accrue({ state }) {
    const cents = sum(state.acquisition.channels, (item) => dailySpendCents(item, state.day));
    return [transfer('marketing', 'accrued-vendors', cents)];
  },
  brief,
};
