// Reads a whole corpus folder, gathering every problem rather than stopping at the first.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import {
  lacksRange,
  type Claim,
  type EvidenceClass,
  type ReferenceCase,
  type Source,
} from '#evidence';
import { packagePath } from '#integrity';
import { id, InputError } from '#protocol';
import { companyFile, resolveCompany, type Company } from './company.js';
import { readEvidence, readLists } from './evidence-files.js';
import { readEntries, usable } from './folder.js';
import type { Parameter } from './parameters.js';
import { describeProblem, noSuch, Problems, type Problem } from './problems.js';
import { parseLocated } from './schema-issues.js';
import { DERIVED_SUITES, readSuites, selectIds, type Suites } from './suites.js';
import { resolveTask, taskFile, type Task } from './task.js';
import { readTuning } from './tuning.js';
import { readYaml } from './yaml-file.js';

const PROBLEMS_SHOWN = 20;

const family = z.strictObject({ id, name: z.string().min(1), description: z.string().min(1) });
export type Family = z.infer<typeof family>;
const familiesFile = z.strictObject({ families: z.array(z.unknown()) });

interface Contents {
  families: Family[];
  sources: Source[];
  claims: Claim[];
  cases: ReferenceCase[];
  companies: Company[];
  /** In order of id. */
  tasks: Task[];
  suites: Suites;
}

export interface Corpus extends Contents {
  task(id: string): Task;
  /** The tasks that task and suite names stand for: in the order named, and each once. */
  select(names: readonly string[]): Task[];
}

/** Of what could be read. A parameter counts once for a company, however many tasks share it. */
export interface CorpusCounts {
  companies: number;
  tasks: number;
  sources: number;
  claims: number;
  cases: number;
  parameters: Record<EvidenceClass, number>;
}

export interface CorpusCheck {
  problems: Problem[];
  counts: CorpusCounts;
}

export function defaultCorpusDir(): string {
  return packagePath('corpus');
}

function readFamilies(dir: string, problems: Problems) {
  const path = join(dir, 'families.yaml');
  if (!existsSync(path)) {
    throw new InputError(
      `${dir} is not a corpus: it has no families.yaml. Check the folder's path.`,
    );
  }
  const file = readYaml(path, problems);
  if (!file || !parseLocated(familiesFile, file, problems)) return undefined;
  return readLists([file], 'families', family, problems).entries;
}

function read(dir: string, problems: Problems): Contents {
  const families = readFamilies(dir, problems);
  const evidence = readEvidence(join(dir, 'evidence'), problems);
  const companies = readEntries(join(dir, 'companies'), companyFile, problems, (written, file) => {
    if (families && !families.has(written.family)) {
      problems.add(file.placeOf(['family']), noSuch('family', written.family, families.keys()));
    }
    return resolveCompany(written, file, evidence, problems);
  });
  const tasks = readEntries(join(dir, 'tasks'), taskFile, problems, (written, file) => {
    if (DERIVED_SUITES.includes(written.id)) {
      problems.add(file.placeOf(['id']), `"${written.id}" already names a derived suite`);
    }
    if (!companies.has(written.company)) {
      problems.add(file.placeOf(['company']), noSuch('company', written.company, companies.keys()));
    }
    const company = companies.get(written.company);
    const tuning = readTuning(dir, written.id, problems);
    return company && resolveTask(written, file, company, evidence, problems, tuning);
  });
  const contents = {
    families: families ? usable(families) : [],
    sources: usable(evidence.sources.entries),
    claims: usable(evidence.claims.entries),
    cases: usable(evidence.cases.entries),
    companies: usable(companies).map(({ company }) => company),
    tasks: usable(tasks),
    suites: readSuites(join(dir, 'suites.yaml'), tasks, problems),
  };
  // While other problems remain, the citation that gives a range may be in a file that failed.
  if (problems.count === 0) {
    const cited = new Set(parametersOf(contents).map(({ claim }) => claim));
    for (const claim of contents.claims.filter((one) => lacksRange(one) && !cited.has(one.id))) {
      const message = 'This hypothesis has no range; give it a spread, or cite it with a range';
      problems.add(evidence.claims.placeOf(claim.id), message);
    }
  }
  return contents;
}

function parametersOf({ companies, tasks }: Contents): Parameter[] {
  const distinct = new Map<string, Parameter>();
  for (const owner of [...companies, ...tasks]) {
    const company = 'company' in owner ? owner.company : owner.id;
    for (const parameter of owner.parameters) {
      const { path, value, claim } = parameter;
      distinct.set(`${company} ${path} ${value} ${claim}`, parameter);
    }
  }
  return [...distinct.values()];
}

/** Throws only where `dir` is no corpus at all. */
export function checkCorpus(dir: string): CorpusCheck {
  const problems = new Problems();
  const contents = read(dir, problems);
  const parameters = {
    'documented-rule': 0,
    'measured-trace': 0,
    'aggregate-calibration': 0,
    'authored-hypothesis': 0,
  };
  for (const parameter of parametersOf(contents)) parameters[parameter.class]++;
  const counts = {
    companies: contents.companies.length,
    tasks: contents.tasks.length,
    sources: contents.sources.length,
    claims: contents.claims.length,
    cases: contents.cases.length,
    parameters,
  };
  return { problems: problems.sorted(), counts };
}

export function readCorpus(dir: string): Corpus {
  const problems = new Problems();
  const contents = read(dir, problems);
  const length = problems.count;
  if (length > 0) {
    const lines = problems.sorted().slice(0, PROBLEMS_SHOWN).map(describeProblem);
    if (length > PROBLEMS_SHOWN) lines.push('Run `worldseq corpus check` to see them all.');
    const heading = `The corpus has ${length} ${length === 1 ? 'problem' : 'problems'}:`;
    throw new InputError([heading, ...lines].join('\n'));
  }
  const byId = new Map(contents.tasks.map((task) => [task.id, task]));
  const task = (name: string) => {
    const found = byId.get(name);
    if (!found) throw new InputError(`${noSuch('task', name, byId.keys())}.`);
    return found;
  };
  return { ...contents, task, select: (names) => selectIds(names, contents.suites).map(task) };
}
