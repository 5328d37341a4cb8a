// The benchmark's world: the built-in self-serve company with the enterprise one's named accounts,
// multiplied to a given size. No shock shrinks it, so that the size holds throughout.
import { defaultCorpusDir, readCorpus } from '#catalog';
import { specSchema, type Spec } from '#records';

export interface Size {
  customers: number;
  accounts: number;
  horizonDays: number;
}

const STAFF = {
  engineer: 40,
  'support-agent': 40,
  marketer: 20,
  'success-manager': 30,
  seller: 20,
};

const corpus = readCorpus(defaultCorpusDir());

function growSelfServe(spec: Spec, customers: number): number {
  const { cohorts } = spec.customers.opening;
  const times = customers / cohorts.reduce((sum, cohort) => sum + cohort.customers, 0);
  const grown = (amount: number) => Math.round(amount * times);
  for (const cohort of cohorts) cohort.customers = grown(cohort.customers);
  for (const segment of spec.customers.segments) {
    segment.marketCustomers = grown(segment.marketCustomers);
    segment.organicWeeklyTrials = grown(segment.organicWeeklyTrials);
  }
  for (const audience of spec.acquisition.channels.flatMap(({ audiences }) => audiences)) {
    audience.maxWeeklyTrials = grown(audience.maxWeeklyTrials);
  }
  return times;
}

function addAccounts(spec: Spec, accounts: number): void {
  const other = structuredClone(corpus.task('clausewick-upmarket').spec);
  const { contracts = [] } = other.operating?.accounts?.opening ?? {};
  const times = accounts / contracts.reduce((sum, { count }) => sum + count, 0);
  for (const entry of contracts) entry.count = Math.round(entry.count * times);
  for (const market of other.operating?.sales?.markets ?? []) {
    // About as many are won as leave.
    market.weeklyLeadsPpm = Math.round((market.weeklyLeadsPpm * times) / 3);
    market.sellingHours = 4;
  }
  for (const tier of other.operating?.accounts?.tiers ?? []) tier.onboardingHours = 16;
  for (const held of other.operating?.compliance?.opening.held ?? []) held.untilDay = 30_000;
  const [engineering, ...departments] = other.staff.opening.departments;
  spec.staff.opening.departments.splice(
    0,
    1,
    ...(engineering ? [engineering] : []),
    ...departments,
  );
  spec.staff.roles.push(...other.staff.roles.filter(({ id }) => id !== 'engineer'));
  spec.projects.catalog.push(...other.projects.catalog);
  spec.operating = { ...other.operating, competitor: undefined };
}

export function largeCompany({ customers, accounts, horizonDays }: Size): Spec {
  const spec = structuredClone(corpus.task('rotaleaf-plateau').spec);
  const times = growSelfServe(spec, customers);
  addAccounts(spec, accounts);
  spec.staff.opening.people = Object.entries(STAFF).map(([role, count]) => ({
    role,
    count,
    tenureDays: 400,
  }));
  spec.staff.attrition.monthlyPpm = 0;
  spec.service.support.monthlyTicketsPpm = Math.round(
    spec.service.support.monthlyTicketsPpm / times / 2,
  );
  spec.books.opening.cashCents *= 1000;
  spec.assessment.goals = [];
  const scenario = { events: spec.scenario?.events, cast: spec.scenario?.cast };
  return specSchema.parse(JSON.parse(JSON.stringify({ ...spec, scenario, horizonDays })));
}
