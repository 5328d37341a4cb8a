// Seeded random play that is far busier than the random control, and tries the rarer fields too.
import { toolOutputs, type Agent } from '#protocol';
import { diceFrom, randomCommitment, type Dice } from '../../libs/agents/random/random-agent.js';

/** Pulled as often as the rest, these would leave little of the company to exercise. */
const RUINOUS = new Set(['leave-market', 'retire-plan', 'lay-off', 'cancel-project', 'set-price']);

function varied(type: string, day: number, dice: Dice): object {
  const terms = {
    termMonths: 12 * (1 + dice(3)),
    billingMonths: [1, 3, 12][dice(3)],
    sla: dice(2) === 0,
  };
  switch (type) {
    case 'set-deal-policy':
      return {
        ...terms,
        pricePpm: dice(6) === 0 ? 0 : 600_000 + dice(700_000),
        floorPpm: dice(1_200_000),
      };
    case 'make-offer':
      return {
        ...terms,
        annualCents: 1_500_000 + dice(6_000_000),
        ...(dice(2) === 0 && { promiseDay: day + 20 + dice(90) }),
      };
    case 'offer-early-renewal':
      return { termMonths: terms.termMonths };
    case 'offer-settlement':
      return { discountPpm: dice(400_000) };
    case 'set-quota':
      return { monthlyUnits: [0, 300, 400_000][dice(3)] };
    case 'raise':
    case 'repay':
    case 'move-cash':
      return { amountCents: 100_000 + dice(20_000_000) };
    case 'set-usage-price': {
      const tiers = [200_000, null].map((upTo) => ({
        upTo,
        unitMicroDollars: 2000 + dice(4000),
        flatCents: 500 * dice(3),
      }));
      return {
        mode: dice(2) === 0 ? 'volume' : 'graduated',
        tiers,
        minimumCents: 100_000 * dice(3),
      };
    }
    default:
      return {};
  }
}

export function busyAgent(entropy: string): Agent {
  return async (seat) => {
    const dice = diceFrom(entropy);
    const { levers } = seat.briefing;
    let { day, status } = seat.briefing;
    while (status === 'open') {
      for (let pulls = dice(7); pulls > 0; pulls -= 1) {
        const lever = levers[dice(levers.length)];
        if (!lever || (RUINOUS.has(lever.type) && dice(5) > 0)) continue;
        const commitment = {
          ...(await randomCommitment(seat, lever, dice)),
          ...varied(lever.type, day, dice),
        };
        await seat.call('commit', { commitments: [commitment] });
      }
      const result = await seat.call('advance', { days: 1 + dice(14) });
      if (!result.ok) return;
      ({ day, status } = toolOutputs.advance.parse(result.output));
    }
  };
}
