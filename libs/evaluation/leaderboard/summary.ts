// All that a leaderboard needs of a campaign, small enough for one row of a database. It names no
// task, seed or company's value, so it can be published whatever the instances were.
import { z } from 'zod';
import { count } from '#protocol';
import { hash } from '#records';
import type { Registration } from '../campaign/registration.js';
import type { Report } from '../campaign/report.js';
import { redactedReportSchema } from '../report/redacted-report.js';
import { boardHashesOf, matchSuite } from './standard-suites.js';
import { STANDARD_SUITES, type StandardSuite } from './standard-suites.js';

export const campaignSummarySchema = redactedReportSchema
  .omit({ redacted: true, cases: true })
  .extend({
    instances: z.enum(['development', 'protected']),
    /** Null unless its tasks were exactly a standard suite's. */
    suite: z.enum(STANDARD_SUITES).nullable(),
    rulesHash: hash,
    instancesHash: hash,
    tasks: count,
    /** How what it played departs from a standard suite on its standard seeds. */
    departures: z.array(z.string()),
  });
export type CampaignSummary = z.infer<typeof campaignSummarySchema>;

/** `suites` are of the reader's corpus, or for protected instances, of the private one. */
export function summaryOf(
  report: Report,
  registration: Registration,
  suites: readonly StandardSuite[],
): CampaignSummary {
  return campaignSummarySchema.parse({
    ...report,
    ...matchSuite(registration, suites),
    ...boardHashesOf(registration),
    tasks: registration.tasks.length,
  });
}
