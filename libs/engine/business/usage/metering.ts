// What customers want to use, what quotas and capacity let them have, and what that costs.
import { PPM } from '#protocol';
import type { Driver, FactNamed } from '#records';
import { apportion, scale, sum } from '../../kernel/arithmetic.js';
import { tieredPrice, unitsCost } from '../../kernel/finance.js';
import { transfer } from '../../kernel/ledger.js';
import { byId, findById } from '../../kernel/lookup.js';
import type { Turn } from '../../kernel/mechanism.js';
import { section } from '../../kernel/sections.js';
import { inForce } from '../../kernel/standing-order.js';
import { liveAccountsOf, type Account } from '../accounts/state.js';
import { payerOf } from '../collections/state.js';
import { driven, driverPpm, setFactors } from '../market.js';
import { unmeteredDays } from './state.js';

type Line = FactNamed<'usage-metered'>['lines'][number];
type Seats = ReturnType<typeof section<'usage'>>['seats'][number];

function quotaOf({ state }: Turn, group: string): number {
  return findById(state.usage.quotas, group)?.monthlyUnits || Infinity;
}

function priceResponse(turn: Turn, monthlyUnits: number): number {
  const { opening, pricePpm } = section(turn.spec, 'usage');
  const ratio =
    tieredPrice(inForce(turn.state.usage.price, turn.state.day), monthlyUnits) /
    Math.max(1, tieredPrice(opening.price, monthlyUnits));
  return (1 + pricePpm / PPM) / (1 + (pricePpm / PPM) * ratio * ratio);
}

function accountLine(turn: Turn, account: Account, monthDays: number): Line {
  const { draws, state } = turn;
  const { id, tier, monthlyUnits, liveDay } = account;
  const { monthlyGrowthPpm, growthSpreadPpm, noisePpm } = section(turn.spec, 'usage');
  const growthPpm =
    monthlyGrowthPpm + draws.between('usage.growth', id, 0, -growthSpreadPpm, growthSpreadPpm);
  const days = unmeteredDays(turn, account);
  const wanted = Math.round(
    ((monthlyUnits * days) / monthDays) *
      driven(turn, 'usage', id, tier) *
      (draws.between('usage.noise', id, state.day, PPM - noisePpm, PPM + noisePpm) / PPM) *
      Math.max(0.1, 1 + ((growthPpm / PPM) * (state.day - liveDay)) / 30) *
      priceResponse(turn, monthlyUnits),
  );
  const quota = quotaOf(turn, tier);
  const allowed = quota === Infinity ? wanted : Math.min(wanted, scale(quota, days, monthDays));
  return { id, wanted, allowed, served: allowed };
}

function segmentLine(turn: Turn, use: Seats, share: number): Line {
  const { segment: id, lightUnits, heavyUnits, heavyPpm } = use;
  const seats = sum(turn.state.customers.holdings, (held) =>
    held.segment === id ? held.seats : 0,
  );
  const appetite = driven(turn, 'usage', id);
  const unitsUnder = (quota: number) => {
    const [light, heavy] = [
      Math.min(quota, lightUnits * appetite),
      Math.min(quota, heavyUnits * appetite),
    ];
    return Math.round(seats * share * (light + (heavy - light) * (heavyPpm / PPM)));
  };
  const allowed = unitsUnder(quotaOf(turn, id));
  return { id, wanted: unitsUnder(Infinity), allowed, served: allowed };
}

function feel(turn: Turn, supplier: string, segments: Line[], lostToCapacity: number): void {
  const { suppliers, throttleFitPpm, overloadIncidentsPpm } = section(turn.spec, 'usage');
  const throttled = segments.map(({ id, wanted, served }): [Driver, number, string] => [
    'fit',
    1 - (throttleFitPpm / PPM) * (wanted > 0 ? 1 - served / wanted : 0),
    id,
  ]);
  setFactors(turn, 'usage', [
    ['fit', byId(suppliers, supplier).fitPpm / PPM],
    ...throttled,
    ['incidents', 1 + (overloadIncidentsPpm / PPM) * lostToCapacity],
  ]);
}

export function meter(turn: Turn): void {
  const { calendar, state } = turn;
  const terms = section(turn.spec, 'usage');
  const days = state.day - state.usage.meteredThroughDay;
  const monthDays = calendar.dayOfMonth(calendar.monthEnd(state.day));
  const segments = terms.seats.map((use) => segmentLine(turn, use, days / monthDays));
  const lines = liveAccountsOf(turn)
    .filter(({ id, monthlyUnits }) => monthlyUnits > 0 && payerOf(turn, id).suspendedDay === null)
    .map((account) => accountLine(turn, account, monthDays))
    .concat(segments);

  const capacity = inForce(state.usage.capacity, state.day);
  const allowed = sum(lines, (line) => line.allowed);
  const served = capacity > 0 ? Math.min(allowed, scale(capacity, days, monthDays)) : allowed;
  if (served < allowed) {
    const parts = apportion(
      served,
      lines.map((line) => line.allowed),
    );
    lines.forEach((line, index) => (line.served = parts[index] ?? 0));
  }
  const supplier = inForce(state.usage.supplier, state.day);
  const { unitMicroDollars } = byId(terms.suppliers, supplier);
  const supplierCents = unitsCost(
    served,
    unitMicroDollars,
    driverPpm(turn, 'supplier-price', supplier),
    PPM,
  );
  const capacityCents = unitsCost(capacity, terms.capacityMicroDollars, days, monthDays);
  turn.emit(
    {
      type: 'usage-metered',
      subject: 'usage',
      days,
      lines,
      supplier,
      supplierCents,
      capacityCents,
    },
    transfer('delivery', 'accrued-vendors', supplierCents),
    transfer('delivery', 'accrued-vendors', capacityCents),
  );
  feel(turn, supplier, segments, served < allowed ? 1 - served / allowed : 0);
}
