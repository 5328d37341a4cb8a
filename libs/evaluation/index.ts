export { campaignSite, keepAgentFiles, type AgentSite } from './agent-site.js';
export {
  agentName,
  agentSpecSchema,
  canBeOfficial,
  createAgent,
  modelOf,
  prepareAgent,
  REMOTE_NAME,
  sweepAgent,
  trackOf,
  type AgentSpec,
  type ModelChoice,
} from './agent-spec.js';
export { worldOfEpisode } from './attempt-files.js';
export {
  conclude,
  JOURNAL_FILE,
  outcomeOfLost,
  playAttempt,
  type AttemptOutcome,
  type AttemptResult,
} from './attempt.js';
export { baselinesOf, playRollout, yardsticksOf, type Yardsticks } from './baselines.js';
export { builtInAgent, controlAgent, datedPlay, SHORTCUTS, type ControlName } from './controls.js';
export { inLanes } from './in-lanes.js';
export { parseJson, readWholeLines } from './json-lines.js';
export { messageOf } from './message-of.js';
export { requireUnusedFolder } from './output-folder.js';
export { packageVersion } from './package-version.js';
export { replaceFile } from './replace-file.js';
export { LARGE_NURSERY, ThreadPool } from './thread-pool.js';
export { Workers } from './workers.js';
export {
  breachOf,
  budgetsSchema,
  timeBreach,
  totalsOf,
  type Budgets,
  type Totals,
} from './budgets/budgets.js';
export { MAX_SECONDS, MAX_TURNS } from './budgets/ceilings.js';
export { estimateCampaign, type CampaignEstimate } from './budgets/estimate.js';
export { priceOf } from './budgets/price-list.js';
export { priceSchema, type Price } from './budgets/price.js';
export { NO_SPEND, spendOf, sumSpend } from './budgets/spend.js';
export { readCaseDetail, type CaseDetail } from './campaign/case-detail.js';
export {
  changedParts,
  executionOf,
  executionPart,
  executionSchema,
  type ExecutionPart,
} from './campaign/execution.js';
export { lastRenewalOf } from './campaign/lock.js';
export {
  attemptFolder,
  isCampaign,
  LOG_FILE,
  logLineOf,
  parseLog,
  readSoundLog,
  retirementOf,
  type CampaignHistory,
  type Halt,
  type LogEvent,
  type LoggedHistory,
} from './campaign/log.js';
export {
  campaignId,
  caseName,
  instanceKeyOf,
  instanceName,
  registrationOf,
  type CampaignPlan,
  type CaseKey,
  type ProtectedInstance,
  type Registration,
} from './campaign/registration.js';
export { readReport, reportOf, type Breakdown, type Report } from './campaign/report.js';
export {
  foldCourse,
  foldResults,
  isFinished,
  isResumable,
  type CaseResult,
} from './campaign/results.js';
export {
  prepareResume,
  resumeCampaign,
  resumedEvent,
  type ResumeTerms,
} from './campaign/resume.js';
export {
  makeCampaignFolder,
  playCampaign,
  registerCampaign,
  type PlayOptions,
} from './campaign/run.js';
export { playingMilliseconds } from './campaign/spending.js';
export {
  compare,
  comparisonDocument,
  readComparison,
  type Comparison,
  type PairComparison,
} from './compare/compare.js';
export { exportOf, readExport, writeExport, type ExportOptions } from './export/export.js';
export {
  leaderboardOf,
  type Leaderboard,
  type LeaderboardEntry,
} from './leaderboard/leaderboard.js';
export {
  STANDARD_SEEDS,
  standardSuitesOf,
  type StandardSuite,
} from './leaderboard/standard-suites.js';
export { campaignSummarySchema, summaryOf, type CampaignSummary } from './leaderboard/summary.js';
export type { PlayAnswer, PlayResult } from './play/game.js';
export { checkOrder, joinPlay, type PlayOrder } from './play/join.js';
export { closePlay, NOT_JSON, playCall, PlaySession, startPlay } from './play/play.js';
export type { CaseReport } from './report/case-report.js';
export { clusterUnit, estimateSchema, type Assurance, type Usage } from './report/figures.js';
export { groupBy } from './report/instances.js';
export { playerName } from './report/player-name.js';
export {
  publicReport,
  redactedReportSchema,
  type PublicReport,
  type RedactedCase,
} from './report/redacted-report.js';
export { scoreOf } from './report/score.js';
export { namesOf, withheld } from './report/withholding.js';
export { taskToReview } from './review/held-task.js';
export { acceptedIn } from './review/moves.js';
export { reviewLines } from './review/review-journal.js';
export { reviewPath, type NamedReview } from './review/review-path.js';
export { episodeReviewSchema, type EpisodeReview, type ReviewedDecision } from './review/schema.js';
export { briefingOf, hostAgent, INTERRUPTED, type Spent, type World } from './seat/host-agent.js';
export { totalTokens } from './seat/token-usage.js';
export { readTranscript, TRANSCRIPT_FILE, type TranscriptLine } from './seat/transcript.js';
export { CampaignCopy, type CaseFiles } from './served/campaign-copy.js';
export { conclusionOfSealed, replayed } from './served/conclusions.js';
export { hasCasesInPlay } from './served/in-play.js';
export { offeredQueues, queueOf, type Offer } from './served/queues.js';
export type { Accepted, AcceptedCampaign, AcceptedResults } from './submission/accepted.js';
export { isArchive } from './submission/archive.js';
export { SUBMISSION_LIMITS } from './submission/limits.js';
export { submitCampaign, type Submitted } from './submission/submit.js';
export {
  acceptSubmission,
  verifySubmission,
  type Reader,
  type SubmissionVerification,
} from './submission/verify.js';
export { Findings, same, type Verification } from './verify/findings.js';
export { verifyLines, verifyPath } from './verify/path.js';
