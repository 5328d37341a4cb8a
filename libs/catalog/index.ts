export { readCasesFile } from './cases-file.js';
export { checkCorpus, defaultCorpusDir, readCorpus } from './corpus.js';
export type { Corpus, CorpusCheck, CorpusCounts, Family } from './corpus.js';
export type { Company } from './company.js';
export type { Parameter } from './parameters.js';
export { describeProblem, type Problem } from './problems.js';
export { instanceOf, type Task } from './task.js';
export { tuningPath, tuningSchema, type Tuning } from './tuning.js';
