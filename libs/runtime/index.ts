export { defaultTurnLimit } from './briefing.js';
export { Episode, headerOf, type EpisodeOptions, type Sealed } from './episode.js';
export { demandsOf } from './play.js';
export { EpisodeTip, type TipAnswer } from './tip.js';
export { ownHeader, ownRecords, readJournal, type Journal } from './read-journal.js';
export { blindBaselines, Rollout, variantOf } from './rollout.js';
export {
  FileStore,
  journalLines,
  MemoryStore,
  readJournalFile,
  type JournalStore,
} from './stores.js';
export { verifyJournal, type JournalVerification } from './verify-journal.js';
