// An admission's verdicts, for people.
import { join } from 'node:path';
import type { Gate, Judgement } from '#validation';
import { bullets, indent, lines, section, wrap } from './layout.js';
import { counted } from './numbers.js';

const DOUBTS_SHOWN = 6;
const MARGIN = ' '.repeat(31);
const SUMMARY_WIDTH = 66;
const MARKS = { held: 'ok', failed: 'FAILED', undecided: 'undecided', skipped: 'skipped' };

function gateText({ name, status, summary, offence }: Gate, dir: string): string {
  const head = `${MARKS[status].padEnd(11)}${name}`.padEnd(MARGIN.length);
  const where = offence && (offence.seed === null ? offence.case : `seed ${offence.seed}`);
  return lines(
    head + indent(wrap(summary, SUMMARY_WIDTH), MARGIN).trimStart(),
    offence && `${MARGIN}See ${offence.agent} on ${where ?? ''}: ${join(dir, offence.journal)}`,
  );
}

export function judgementText(judgement: Judgement, dir: string): string {
  const { id, verdict, behaviour, certificates, gates, doubts } = judgement;
  const more = doubts.length - DOUBTS_SHOWN;
  const isKept = verdict === 'inconclusive' && behaviour === 'passed';
  return section(
    `${id}: ${verdict}, with ${counted(certificates, 'certificate')}`,
    lines(
      ...gates.map((gate) => gateText(gate, dir)),
      bullets([
        ...doubts.slice(0, DOUBTS_SHOWN),
        ...(more > 0 ? [`The receipt has ${more} more.`] : []),
        ...(isKept ? ['The plays themselves met every gate.'] : []),
      ]),
    ),
  );
}
