// Market notes, projects and the weekly service report.
import { grouped } from '#protocol';
import type { Knowledge, NoticeFolds } from '../knowledge.js';

export const market: NoticeFolds<'market'> = {
  note({ sheets }, { day, text }) {
    sheets.append('notes', { day, text });
    return text;
  },
};

export const service: NoticeFolds<'service'> = {
  'service-reported'({ sheets }, { day, tickets, answered, backlog, waitHours, qualityPpm }) {
    sheets.append('service', { day, tickets, answered, backlog, waitHours, qualityPpm });
    return null;
  },
};

function ranking({ sheets }: Knowledge): string[] {
  return sheets
    .all('projects')
    .filter(({ status }) => status === 'active' || status === 'paused')
    .sort((a, b) => (a.rank ?? Number.MAX_SAFE_INTEGER) - (b.rank ?? Number.MAX_SAFE_INTEGER))
    .map(({ project }) => project);
}

function rank({ sheets }: Knowledge, ranked: readonly string[]): void {
  for (const row of sheets.all('projects')) {
    sheets.patch('projects', row.project, { rank: ranked.indexOf(row.project) + 1 || null });
  }
}

export const projects: NoticeFolds<'projects'> = {
  'project-changed'(known, { project, change, status, doneHours, estimateHours }) {
    const { rank: place = null } = known.sheets.get('projects', project) ?? {};
    known.sheets.put('projects', project, {
      project,
      status,
      rank: place,
      doneHours,
      estimateHours,
    });
    if (change === 'progressed') return null;
    rank(known, ranking(known));
    return `Project ${project} ${change}: ${grouped(doneHours)} of ${grouped(estimateHours)} hours done.`;
  },
  'projects-ranked'(known, { projects: ranked }) {
    rank(known, ranked);
    return `Projects are ranked: ${ranked.join(', ')}.`;
  },
};
