// Edits a journal as a careful forger would: every line stays canonical and the chain is mended.
import { canonicalJson, sha256 } from '#integrity';
import { readJournal, type Journal } from '#runtime';

export function forged(lines: readonly string[], edit: (journal: Journal) => void): string[] {
  const journal = readJournal(lines);
  edit(journal);
  const { header, commits, seal } = journal;
  const written = [canonicalJson(header)];
  const chained = [...commits.map((commit, revision) => ({ ...commit, revision })), seal ?? []];
  for (const entry of chained.flat()) {
    written.push(canonicalJson({ ...entry, previous: sha256(written.at(-1) ?? '') }));
  }
  return written;
}
