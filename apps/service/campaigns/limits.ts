// What a served campaign may not go beyond. docs/served-campaigns.md states each.
import { MAX_SECONDS } from '#evaluation';

export const CAMPAIGN_LIMITS = {
  /** Its whole log is folded again whenever it has grown. */
  cases: 10_000,
  seconds: MAX_SECONDS,
  logLinesAPage: 500,
} as const;
