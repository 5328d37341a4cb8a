// A campaign's report, for people. The summary comes last, where a terminal leaves it in view.
import { playerName, type CaseReport, type Report, type Usage } from '#evaluation';
import { clustersText, cost, signedScore } from './figures.js';
import { bullets, lines, paragraphs, section, wrap } from './layout.js';
import { counted, dollars, interval, number, percent, score } from './numbers.js';
import { oneLine } from './printable.js';
import { breakdownTable, casesTable, ROWS_SHOWN, summaryTable } from './report-tables.js';
import { commandLine, suggestions } from './suggestions.js';
import { tokensText } from './tokens.js';
import { UNISOLATED } from './unisolated.js';

/** Cases that stopped for one reason are named together. */
function stops(cases: readonly CaseReport[]): string {
  const namesByReason = new Map<string, string[]>();
  for (const { name, status, reason } of cases.slice(0, ROWS_SHOWN)) {
    if (reason === null || status === 'cancelled') continue;
    namesByReason.set(reason, [...(namesByReason.get(reason) ?? []), name]);
  }
  return bullets(
    [...namesByReason].map(([reason, names]) => `${names.join(', ')}: ${oneLine(reason)}`),
  );
}

export function usageText(usage: Usage): string {
  const { turns, refusals, seconds, totalTokens, costMicrodollars } = usage;
  return wrap(
    lines(
      `Used ${counted(turns, 'turn')} (${number(refusals)} refused) and ${seconds.toFixed(1)} seconds of play.`,
      totalTokens !== null && `Tokens: ${tokensText(usage)}.`,
      totalTokens !== null &&
        `Cost: ${costMicrodollars === null ? 'unknown, for want of a price' : cost(costMicrodollars)}.`,
    ),
  );
}

function reliabilityText(over: 'seeds' | 'repeats', { passHatK }: Report): string | false {
  const chances = passHatK[over].slice(1).map((each) => `${each.k}: ${interval(each, percent)}`);
  const tries = over === 'seeds' ? 'seeds of a task' : 'repeats of an instance';
  return chances.length > 0 && `Passes all of k ${tries} (pass^k), for k = ${chances.join('; ')}.`;
}

function findings(report: Report): string {
  const { counts, registered, interquartileScore, replanningGain: gain } = report;
  const tally = Object.entries(counts).map(([status, count]) => `${number(count)} ${status}`);
  return wrap(
    lines(
      `Of ${counted(registered, 'case')}: ${tally.join(', ')}.`,
      `The intervals are clustered by ${report.clusteredBy}, over ${clustersText(report)}.`,
      reliabilityText('seeds', report),
      reliabilityText('repeats', report),
      interquartileScore.low !== null &&
        `Interquartile mean score, on these tasks: ${interval(interquartileScore, score)}.`,
      gain.cases > 0 &&
        `Replanning gain, over ${counted(gain.cases, 'case')}: ${dollars(gain.meanCents)} each, or ${interval(gain.score, signedScore)} in score.`,
    ),
  );
}

function caveats(report: Report): string {
  const { complete, stopped, changedParts, unscored, track, model, usage } = report;
  return bullets(
    [
      !complete && 'The campaign is incomplete. Unfinished cases count as not passed, and score 0.',
      !complete && stopped !== null && `It stopped early. ${oneLine(stopped.reason)}`,
      changedParts.length > 0 && `It was resumed after a change of: ${changedParts.join(', ')}.`,
      unscored > 0 &&
        `The score leaves out ${counted(unscored, 'case')} where the reference does not beat idle.`,
      model !== null && usage.totalTokens === null && 'The number of tokens used is unknown.',
      "A score of 0 is idle's value, had it traded on through any insolvency, and 1 is the reference's.",
      report.instances === 'development'
        ? 'These are development instances: their worlds, seeds and reference policy are open.'
        : 'These are protected instances. This report names their tasks: publish only a submission or an export.',
      track === 'unisolated' && UNISOLATED,
      track === 'remote' && 'The agent played from elsewhere, and stated its own token use.',
      report.assurance === 'self-reported' &&
        'The result is self-reported until its reader verifies it.',
    ].filter((caveat) => caveat !== false),
  );
}

export function reportText(report: Report): string {
  const { dir, label, cases, complete, stopped } = report;
  const worthSeeing = cases.find(({ status }) => status !== 'passed') ?? cases[0];
  return paragraphs(
    wrap(
      lines(
        `Campaign: ${oneLine(label === null ? dir : `${label}, in ${dir}`)}`,
        `Agent: ${oneLine(playerName(report))}`,
      ),
    ),
    casesTable(cases),
    section('Stopped early', stops(cases)),
    breakdownTable('Task', report.byTask),
    breakdownTable('Family', report.byFamily),
    breakdownTable('Kind', report.byKind),
    summaryTable(report),
    lines(findings(report), usageText(report.usage)),
    caveats(report),
    suggestions({
      'See a case': commandLine('show', dir, worthSeeing?.name ?? '1'),
      ...(complete && { Verify: commandLine('verify', dir) }),
      ...(!complete && stopped?.cause !== 'retired' && { Resume: commandLine('resume', dir) }),
    }),
  );
}
