// What `play` says to a person.
import type { PlayAnswer, PlayResult } from '#evaluation';
import type { Briefing } from '#protocol';
import { assessmentText } from './assessment.js';
import { bullets, paragraphs, section, wrap } from './layout.js';
import { counted } from './numbers.js';
import { commandLine, suggestions } from './suggestions.js';
import { briefingText, outputText } from './tool-output.js';
import { UNISOLATED } from './unisolated.js';

export function openingText(briefing: Briefing, dir: string): string {
  const call = (tool: string, input?: object) =>
    commandLine('play', tool, ...(input ? [JSON.stringify(input)] : []), '-o', dir);
  const commitments = briefing.levers.slice(0, 1).map(({ example }) => example);
  return paragraphs(
    briefingText(briefing),
    section(
      'Your move (money in JSON is in cents)',
      suggestions({
        'Look around': call('observe'),
        'Read a table': call('query', { table: briefing.tables[0]?.name }),
        'Preview a lever': call('commit', { commitments, preview: true }),
        'Let time pass': call('advance', { days: 7 }),
        'Give up': call('close'),
      }),
    ),
  );
}

function resultText(result: PlayResult, dir: string): string {
  return paragraphs(
    `Result: ${result.status.toUpperCase()}`,
    assessmentText(result.assessment),
    bullets(['This is a development instance.', UNISOLATED]),
    suggestions({ Journal: result.journal, Verify: commandLine('verify', dir) }),
  );
}

export function answerText(tool: string, answer: PlayAnswer, dir: string): string {
  return paragraphs(
    answer.ok
      ? outputText(tool, answer.output)
      : wrap(`Refused (${answer.error.code}): ${answer.error.message}`),
    answer.result ? resultText(answer.result, dir) : `${counted(answer.turnsLeft, 'turn')} left.`,
  );
}
