// The benchmark's world: the built-in self-serve company, multiplied to a given size.
import { defaultCorpusDir, readCorpus } from '#catalog';
import type { Spec } from '#records';

export function largeCompany(customers: number, horizonDays: number): Spec {
  const spec = structuredClone(readCorpus(defaultCorpusDir()).task('rotaleaf-plateau').spec);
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
  // The same staff serve them all, and no shock shrinks the company, so its size holds throughout.
  const { support } = spec.service;
  support.monthlyTicketsPpm = Math.round(support.monthlyTicketsPpm / times / 2);
  spec.staff.attrition.monthlyPpm = 0;
  spec.books.opening.cashCents *= 100;
  spec.scenario = { cast: {}, events: spec.scenario?.events ?? [], variants: [] };
  spec.assessment.goals = [];
  return { ...spec, horizonDays };
}
