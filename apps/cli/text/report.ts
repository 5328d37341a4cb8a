// A campaign's report, for people.
import type { CaseReport, Report, Usage } from '#evaluation';
import { bullets, lines, paragraphs, section, table, wrap } from './layout.js';
import { counted, dollars, interval, NONE, number, percent, score } from './numbers.js';
import { oneLine } from './printable.js';
import { commandLine, suggestions } from './suggestions.js';
import { tokensText } from './tokens.js';

/** Laying out a table takes time that grows with the square of its rows. */
const CASES_SHOWN = 500;
const NAME_LENGTH = 40;

export const UNISOLATED =
  "The agent was unisolated: it could have read this machine's files, the hidden world among them.";

function playerOf({ label, model, agent }: Report): string {
  const name = label ?? model ?? agent;
  return name.length > NAME_LENGTH ? `${name.slice(0, NAME_LENGTH - 3)}...` : name;
}

function casesTable(cases: readonly CaseReport[]): string {
  const rows = cases
    .slice(0, CASES_SHOWN)
    .map((each, index) => [
      `${index + 1}`,
      each.name,
      each.status === 'failed' && each.ending !== 'horizon'
        ? `failed: ${each.ending ?? ''}`
        : each.status,
      number(each.days),
      score(each.score),
      dollars(each.valueCents),
      dollars(each.idle?.valueCents ?? null),
      dollars(each.reference?.valueCents ?? null),
    ]);
  const figures = {
    Days: 'right',
    Score: 'right',
    Value: 'right',
    Idle: 'right',
    Reference: 'right',
  } as const;
  return lines(
    table({ '#': 'right', Case: 'left', Result: 'left', ...figures }, rows),
    cases.length > CASES_SHOWN &&
      `${number(cases.length - CASES_SHOWN)} more are listed by --json.`,
  );
}

export const SUMMARY_COLUMNS = {
  Agent: 'left',
  'Pass rate (95%)': 'right',
  'Score (95%)': 'right',
  'Mean value': 'right',
} as const;

export function summaryRow(report: Report): string[] {
  const { passRate, meanValueCents } = report;
  return [
    playerOf(report),
    interval(passRate, percent),
    interval(report.score, score),
    dollars(meanValueCents),
  ];
}

function summaryTable(report: Report): string {
  const baselines = Object.entries(report.baselines).map(([name, { passRate, meanValueCents }]) => [
    `baseline: ${name}`,
    interval(passRate, percent),
    NONE,
    dollars(meanValueCents),
  ]);
  return table(SUMMARY_COLUMNS, [summaryRow(report), ...baselines]);
}

/** Cases that stopped for one reason are named together. */
function stops(cases: readonly CaseReport[]): string {
  const namesByReason = new Map<string, string[]>();
  for (const { name, status, reason } of cases.slice(0, CASES_SHOWN)) {
    if (reason === null || status === 'cancelled') continue;
    namesByReason.set(reason, [...(namesByReason.get(reason) ?? []), name]);
  }
  return bullets(
    [...namesByReason].map(([reason, names]) => `${names.join(', ')}: ${oneLine(reason)}`),
  );
}

export function usageText(usage: Usage): string {
  const { turns, refusals, seconds } = usage;
  return lines(
    `Used ${counted(turns, 'turn')} (${number(refusals)} refused) and ${seconds.toFixed(1)} seconds of play.`,
    usage.totalTokens !== null && `Tokens: ${tokensText(usage)}.`,
  );
}

function caveats({ complete, unscored, track, model, usage }: Report): string {
  return bullets(
    [
      !complete && 'The campaign is incomplete. Unfinished cases count as not passed, and score 0.',
      unscored > 0 &&
        `The score leaves out ${counted(unscored, 'case')} where the reference does not beat idle.`,
      model !== null && usage.totalTokens === null && 'The number of tokens used is unknown.',
      "A score of 0 is idle's value, had it traded on through any insolvency, and 1 is the reference's.",
      'These are development instances: their worlds, seeds and reference policy are open.',
      track === 'unisolated' && UNISOLATED,
      'The result is self-reported until its reader verifies it.',
    ].filter((caveat) => caveat !== false),
  );
}

export function reportText(report: Report): string {
  const { dir, label, cases, counts, registered } = report;
  const tally = Object.entries(counts).map(([status, count]) => `${number(count)} ${status}`);
  const worthSeeing = cases.find(({ status }) => status !== 'passed') ?? cases[0];
  return paragraphs(
    lines(
      `Campaign: ${oneLine(label === null ? dir : `${label}, in ${dir}`)}`,
      `Agent: ${oneLine(report.model ?? report.agent)}`,
    ),
    casesTable(cases),
    section('Stopped early', stops(cases)),
    summaryTable(report),
    lines(wrap(`Of ${counted(registered, 'case')}: ${tally.join(', ')}.`), usageText(report.usage)),
    caveats(report),
    suggestions({
      'See a case': commandLine('show', dir, worthSeeing?.name ?? '1'),
      Verify: commandLine('verify', dir),
    }),
  );
}
