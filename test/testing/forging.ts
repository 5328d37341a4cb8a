// Edits a journal as a careful forger would: every line stays canonical and the chain is mended.
import { canonicalJson, sha256 } from '#integrity';
import { readJournal, verifyJournal, type Journal } from '#runtime';

/** With every hash and revision put right. It works on text, so the lines need not be sound. */
export function rechained(lines: readonly string[]): string[] {
  const mended: string[] = [];
  for (const [index, line] of lines.entries()) {
    const previous = `"previous":"${sha256(mended.at(-1) ?? '')}"`;
    mended.push(
      line
        .replace(/"previous":"\w{64}"/, previous)
        .replace(/"revision":\d+}$/, `"revision":${index - 1}}`),
    );
  }
  return mended;
}

export function forged(lines: readonly string[], edit: (journal: Journal) => void): string[] {
  const journal = readJournal(lines);
  edit(journal);
  const { header, commits, seal } = journal;
  return rechained([header, ...commits, seal ?? []].flat().map((entry) => canonicalJson(entry)));
}

export function failedChecks(lines: readonly string[], options?: { replay: boolean }): string[] {
  return verifyJournal(lines, options).checks.flatMap(({ name, ok }) => (ok ? [] : name));
}
