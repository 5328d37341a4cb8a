// What an operator may watch of an episode, built field by field from a journal's records.
import type { Rollout } from '#client';
import type { Baselines, Commit, Header, Seal } from '#records';
import { ownRecords } from '#runtime';
import { PlayerViews, runwayDaysOf } from '#views';

export type PublicStep = Pick<Commit, 'revision' | 'command' | 'outcome' | 'notices'> & {
  /** The day reached in play. A run-off does not move it. */
  day: number;
};

export type Watched = Omit<Rollout, 'episode'>;

export function aboutOf({ spec }: Header): Rollout['about'] {
  const { task, company, startDate, horizonDays, assessment } = spec;
  const { rules, goals } = assessment;
  const { title, situation } = task;
  return { title, company: company.name, situation, startDate, horizonDays, rules, goals };
}

/** A verifier's own words may quote facts, so only its verdict is kept. */
export function resultOf({ checks, assessment }: Seal, baselines: Baselines): Rollout['result'] {
  const { rules, goals, valueCents, valuation } = assessment;
  const { idleCents, referenceCents } = baselines;
  const verdicts = checks.map(({ name, ok }) => ({ name, ok }));
  return { checks: verdicts, rules, goals, valueCents, valuation, idleCents, referenceCents };
}

export function foldRollout(
  about: Rollout['about'],
  steps: readonly PublicStep[],
  result: Rollout['result'],
): Watched {
  const views = new PlayerViews(about);
  const days = new Map<number, Rollout['days'][number]>();
  const watched: Watched = { about, days: [], statements: [], notices: [], decisions: [], result };
  let day = 0;
  for (const step of steps) {
    const { revision, command, outcome } = step;
    const told = views.follow(step);
    for (const notice of step.notices) {
      if (notice.type === 'position') {
        const { type, ...figures } = notice;
        days.set(notice.day, { ...figures, runwayDays: runwayDaysOf(figures) });
      } else if (notice.type === 'statement') {
        const { type, ...statement } = notice;
        watched.statements.push(statement);
      }
    }
    if (command.type === 'open' || command.type === 'close') continue;
    const isCommit = command.type === 'commit';
    if (!isCommit) watched.notices.push(...told);
    watched.decisions.push({
      revision,
      type: command.type,
      day,
      toDay: step.day,
      commitments: isCommit ? command.commitments : [],
      rationale: command.rationale ?? null,
      effects: isCommit ? told.map(({ text }) => text) : [],
      stoppedBy: (outcome.ok ? outcome.stoppedBy : null) ?? null,
      refusal: outcome.ok ? null : outcome.error,
    });
    day = step.day;
  }
  return { ...watched, days: [...days.values()] };
}

/** For a journal that has no rows in the read model. */
export function rolloutOfJournal(lines: readonly string[]): Watched {
  const [header, ...rest] = ownRecords(lines);
  if (header?.kind !== 'header') throw new Error('The journal has no header.');
  const seal = rest.find((record) => record.kind === 'seal');
  const steps = rest.filter((record) => record.kind === 'commit');
  return foldRollout(aboutOf(header), steps, seal ? resultOf(seal, header.baselines) : null);
}
