// The outcome of `verify`, for people.
import type { Verification } from '#evaluation';
import { bullets, indent, lines, paragraphs, wrap } from './layout.js';
import { counted } from './numbers.js';
import { oneLine } from './printable.js';

function verdict({ ok, assurance, journals }: Verification): string {
  if (!ok) return `Verification FAILED. Assurance: ${assurance}.`;
  const meaning =
    assurance === 'replay-verified'
      ? 'The results are those of these commands on your own corpus. That does not show who chose the commands.'
      : 'The results replay, but could not be compared with your corpus.';
  return `Verified ${counted(journals, 'journal')}. Assurance: ${assurance}.\n${wrap(meaning)}`;
}

export function verificationText(verification: Verification): string {
  const checks = verification.checks.map(({ name, ok, problems }) =>
    lines(`${ok ? 'ok    ' : 'FAILED'}  ${name}`, indent(bullets(problems.map(oneLine)))),
  );
  return paragraphs(lines(...checks), verdict(verification), bullets(verification.notes));
}
