// Ways to give the sample company operating mechanisms, with nothing left to chance.
// Mondays are days 4, 11, 18 and so on; months end on days 31, 59, 90 and 120.
import type { Commitment } from '#protocol';
import { operatingSections, type OperatingInput } from '../../../test/testing/operating-spec.js';
import { noCustomers, steady, type Terms } from './terms.js';

type Contract = OperatingInput['accounts']['opening']['contracts'][number];
type Tier = OperatingInput['accounts']['tiers'][number];
type Market = OperatingInput['sales']['markets'][number];
type Offer = Extract<Commitment, { type: 'make-offer' }>;
type Shares = Extract<Commitment, { type: 'allocate' }>['sharesPpm'];

/** These sections, as the operating sample has them. */
export function sections(...names: (keyof OperatingInput)[]): Terms {
  const all = operatingSections();
  const operating = Object.fromEntries(names.map((name) => [name, all[name]]));
  return { semantics: 'engine2', operating };
}

export function opensWith(department: string, sharesPpm: Shares): Terms {
  return ({ staff }) => {
    for (const each of staff.opening.departments) {
      if (each.id === department) each.sharesPpm = sharesPpm;
    }
  };
}

export function cash(cashCents: number): Terms {
  return { books: { opening: { cashCents } } };
}

/** No self-serve customers, and cash to outlast any test. */
export const quiet: Terms = [steady, noCustomers, cash(1_000_000_000), { horizonDays: 500 }];

export const MIDSIZE: Tier = {
  id: 'midsize',
  description: 'Midsize firms.',
  netDays: 30,
  onboardingHours: 16,
  deliveryPpm: 100_000,
  supportLoad: 10,
};

/** Its quarter runs from day 0 until its term ends on day 90, and the 900,000 is due on day 30. */
export const ACME: Contract = {
  id: 'acme',
  tier: 'midsize',
  annualCents: 3_600_000,
  termMonths: 12,
  billingMonths: 3,
  sla: true,
  firstEndsDay: 90,
};

export function leaving(leavePpm: number): Terms {
  return { operating: { renewal: { tiers: [{ id: 'midsize', leavePpm }] } } };
}

/** A quiet company with accounts that pay on time and never leave. */
export function contracts(...list: Contract[]): Terms {
  const operating = {
    accounts: { opening: { contracts: list }, tiers: [MIDSIZE] },
    renewal: { lateNoticePpm: 0 },
    collections: { latePpm: 0, defaultPpm: 0 },
  };
  return [quiet, sections('accounts', 'renewal', 'collections'), { operating }, leaving(0)];
}

export const acme = contracts(ACME);

/** The first lead. It arrives on day 4. */
export const LEAD = 'midsize-d4-1';

/** Every lead is serious, and would pay just its list price of 3,600,000 on plain terms. */
export function selling(patch: Partial<Market> = {}): Terms {
  const market: Market = {
    tier: 'midsize',
    weeklyLeadsPpm: 5_000_000,
    listCents: 3_600_000,
    sellingHours: 6,
    cycleDays: 8,
    seriousPpm: 1_000_000,
    ...patch,
  };
  const sales = {
    opening: { policies: [] },
    markets: [market],
    sizeSpreadPpm: 0,
    reservation: { lowPpm: 1_000_000, highPpm: 1_000_000 },
  };
  return [
    contracts(),
    sections('sales', 'fulfilment'),
    { operating: { sales } },
    opensWith('marketing', { sales: 1_000_000 }),
    opensWith('support', { support: 500_000, onboarding: 500_000 }),
  ];
}

/** Every lead needs the project `reports`, which takes ten working days. */
export const needingReports = selling({ needs: [{ project: 'reports', sharePpm: 1_000_000 }] });

/** Made on day 4, it is answered on day 12. */
export function offer(annualCents: number, patch: Partial<Offer> = {}): Offer {
  const plain = { termMonths: 12, billingMonths: 1, sla: false } as const;
  return { type: 'make-offer', account: LEAD, annualCents, ...plain, ...patch };
}

/** Acme wants just 310,000 units a month, which cost it 145,000, above a minimum of 100,000. */
export function metered(patch: Partial<Contract> = {}): Terms {
  const usage = {
    opening: { price: { minimumCents: 100_000 } },
    monthlyGrowthPpm: 0,
    growthSpreadPpm: 0,
    noisePpm: 0,
    seats: [],
  };
  return [
    contracts({ ...ACME, monthlyUnits: 310_000, ...patch }),
    sections('usage'),
    { operating: { usage } },
  ];
}

/** Midsize accounts need `soc2`, which is held until day 150. */
export const regulated: Terms = [
  sections('compliance'),
  { operating: { accounts: { tiers: [{ ...MIDSIZE, certification: 'soc2' }] } } },
];
