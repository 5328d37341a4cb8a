// Reads reference cases from a file outside any corpus, so their sources are not looked up.
import { referenceCaseSchema, type ReferenceCase } from '#evidence';
import { InputError } from '#protocol';
import { evidenceFile, readLists } from './evidence-files.js';
import { usable } from './folder.js';
import { describeProblem, Problems } from './problems.js';
import { parseLocated, type Located } from './schema-issues.js';
import { readYaml } from './yaml-file.js';

function asEvidenceFile(file: Located): Located {
  if (!Array.isArray(file.data)) return file;
  return { data: { cases: file.data }, placeOf: (path) => file.placeOf(path.slice(1)) };
}

/** The file is JSON or YAML: a list of cases, or an evidence file that has `cases`. */
export function readCasesFile(path: string): ReferenceCase[] {
  const problems = new Problems();
  const written = readYaml(path, problems);
  const file = written && asEvidenceFile(written);
  const files = file && parseLocated(evidenceFile, file, problems) ? [file] : [];
  const cases = usable(readLists(files, 'cases', referenceCaseSchema, problems).entries);
  if (problems.count === 0 && cases.length > 0) return cases;
  const lines = problems.sorted().map(describeProblem);
  const shape = 'a list of one or more {id, sourceId, kind, given, expect}';
  throw new InputError([`${path} is not ${shape}.`, ...lines].join('\n'));
}
