// Small random changes to a playbook's rules, and new moves made from a company's own levers.
import { leverKey, TARGETS, type Dice } from '#agents';
import { commitmentSchema, PPM, type Commitment, type Lever, type PlaybookRule } from '#protocol';
import type { Standing } from './trials.js';

const FACTORS = [0.5, 0.7, 0.8, 0.9, 0.95, 1.05, 1.1, 1.25, 1.5, 2];
const HEADCOUNT_STEPS = [-4, -2, -1, -1, 1, 1, 2];
/** Numbers that choose a term, where the others size an amount. */
const CHOICES = new Set(['termMonths', 'billingMonths', 'months']);

export type Move = Pick<PlaybookRule, 'commit' | 'headcount' | 'each'>;

export function pick<Item>(dice: Dice, items: readonly Item[]): Item | undefined {
  return items.length === 0 ? undefined : items[dice(items.length)];
}

/** To three figures, so that a tuned playbook stays readable. */
function scaled(amount: number, factor: number): number {
  const changed = Math.round(Number((amount * factor).toPrecision(3)));
  return changed === amount ? Math.max(0, amount + Math.sign(factor - 1)) : changed;
}

/** Moves a tenth of the whole from one share to another. */
function shifted(dice: Dice, shares: readonly number[]): number[] {
  const [from, to] = [dice(shares.length), dice(shares.length)];
  const moved = from === to ? 0 : Math.min(shares[from] ?? 0, PPM / 10);
  return shares.map(
    (share, index) => share + (index === to ? moved : 0) - (index === from ? moved : 0),
  );
}

function variedFields(dice: Dice, commitment: Commitment, levers: readonly Lever[]): object {
  const factor = pick(dice, FACTORS) ?? 1;
  switch (commitment.type) {
    case 'set-usage-price':
      return {
        tiers: commitment.tiers.map((tier) => ({
          ...tier,
          unitMicroDollars: scaled(tier.unitMicroDollars, factor),
        })),
      };
    case 'set-focus': {
      const shares = shifted(
        dice,
        commitment.segments.map(({ sharePpm }) => sharePpm),
      );
      return {
        segments: commitment.segments.map(({ segment }, index) => ({
          segment,
          sharePpm: shares[index],
        })),
      };
    }
    case 'allocate': {
      const shares = shifted(dice, Object.values(commitment.sharesPpm));
      return {
        sharesPpm: Object.fromEntries(
          Object.keys(commitment.sharesPpm).map((name, index) => [name, shares[index]]),
        ),
      };
    }
    default:
  }
  const numbers = Object.entries(commitment).filter(
    ([field, value]) => typeof value === 'number' && !CHOICES.has(field),
  );
  const [field, amount] = pick(dice, numbers) ?? [];
  if (!field || typeof amount !== 'number') return {};
  const range = levers.find(({ type }) => type === commitment.type)?.allowed[field];
  const { min = 0, max = Infinity } = range && !Array.isArray(range) ? range : {};
  // Nothing grows from 0 by scaling.
  const changed =
    amount === 0 && max < Infinity ? scaled(max, factor / 10) : scaled(amount, factor);
  const migrates = commitment.type === 'set-price' && dice(3) > 0;
  return {
    [field]: Math.min(max, Math.max(min, changed)),
    ...(migrates && { existing: 'migrate' }),
  };
}

export function varied(dice: Dice, commitment: Commitment, levers: readonly Lever[]): Commitment {
  return (
    commitmentSchema.safeParse({ ...commitment, ...variedFields(dice, commitment, levers) }).data ??
    commitment
  );
}

function leverMove(dice: Dice, lever: Lever, levers: readonly Lever[]): Move {
  const choices = Object.entries(lever.allowed).flatMap(([field, range]) =>
    Array.isArray(range) ? [[field, pick(dice, range)] as const] : [],
  );
  const aimed = commitmentSchema.parse({ ...lever.example, ...Object.fromEntries(choices) });
  const each = TARGETS[aimed.type];
  return { commit: [varied(dice, aimed, levers)], headcount: {}, ...(each && { each }) };
}

/** A changed standing order, a changed headcount, or one of the other levers. */
export function newMove(dice: Dice, { orders, people }: Standing, levers: readonly Lever[]): Move {
  const kind = dice(10);
  const [order, group] = [pick(dice, orders), pick(dice, people)];
  if (kind < 5 && order) return { commit: [varied(dice, order, levers)], headcount: {} };
  if (kind < 8 && group) {
    return {
      commit: [],
      headcount: { [group.role]: Math.max(0, group.count + (pick(dice, HEADCOUNT_STEPS) ?? 0)) },
    };
  }
  // Hiring and laying off are left to headcounts, which do not repeat themselves at each review.
  const others = levers.filter(
    ({ type }) => !['hire', 'lay-off'].includes(type) && !orders.some((held) => held.type === type),
  );
  const lever = pick(dice, others);
  return lever ? leverMove(dice, lever, levers) : { commit: [], headcount: {} };
}

/** The rule with one of its own numbers changed. */
export function nudged(dice: Dice, rule: PlaybookRule, levers: readonly Lever[]): PlaybookRule {
  const roles = Object.entries(rule.headcount);
  const place = dice(Math.max(1, rule.commit.length + roles.length));
  const [commitment, [role, count = 0] = []] = [
    rule.commit[place],
    roles[place - rule.commit.length],
  ];
  if (commitment)
    return { ...rule, commit: rule.commit.with(place, varied(dice, commitment, levers)) };
  if (!role) return rule;
  return {
    ...rule,
    headcount: {
      ...rule.headcount,
      [role]: Math.max(0, count + (pick(dice, HEADCOUNT_STEPS) ?? 0)),
    },
  };
}

/** The rule with a move added, in place of any that it had for the same lever and subject. */
export function extended(rule: PlaybookRule, move: Move): PlaybookRule {
  const keys = move.commit.map(leverKey);
  const kept = rule.commit.filter((commitment) => !keys.includes(leverKey(commitment)));
  return {
    ...rule,
    commit: [...kept, ...move.commit],
    headcount: { ...rule.headcount, ...move.headcount },
  };
}
