// Each project's status and progress, and how its facts fold.
import { PPM, type ProjectStatus } from '#protocol';
import type { FactOf, Spec } from '#records';
import { ofPpm, sum } from '../../kernel/arithmetic.js';
import { byId } from '../../kernel/lookup.js';
import { unchanged, type Folds, type Reading, type Slices } from '../../kernel/mechanism.js';

export interface Project {
  id: string;
  status: ProjectStatus;
  /** One entry for each department that has work to do, named by its id. */
  work: { id: string; estimateMinutes: number; doneMinutes: number }[];
  overrunsFound: number;
  overrunPpm: number;
}

declare module '../../kernel/mechanism.js' {
  interface Slices {
    projects: {
      catalog: Project[];
      /** Active and paused projects, first in rank first. */
      ranking: string[];
    };
  }
}

export function initial({ projects, staff }: Spec): Slices['projects'] {
  const catalog = projects.catalog.map(({ id, effort }): Project => {
    const work = effort.map(({ department, personDays }) => ({
      id: department,
      estimateMinutes: personDays * staff.minutesPerDay,
      doneMinutes: 0,
    }));
    return { id, status: 'available', work, overrunsFound: 0, overrunPpm: 0 };
  });
  return { catalog, ranking: [] };
}

export function hasShipped({ state }: Reading, project: string): boolean {
  return byId(state.projects.catalog, project).status === 'shipped';
}

/** By the estimate as it now stands, with the overruns found so far. */
export function minutesLeft(project: Project, work: Project['work'][number]): number {
  return ofPpm(work.estimateMinutes, PPM + project.overrunPpm) - work.doneMinutes;
}

export function minutesDone(project: Project): number {
  return sum(project.work, ({ doneMinutes }) => doneMinutes);
}

function becomes(status: ProjectStatus) {
  return (slice: Slices['projects'], { subject }: { subject: string }): Project => {
    const project = byId(slice.catalog, subject);
    project.status = status;
    if (status === 'available' || status === 'shipped') {
      slice.ranking = slice.ranking.filter((id) => id !== subject);
    } else if (!slice.ranking.includes(subject)) {
      slice.ranking = [...slice.ranking, subject];
    }
    return project;
  };
}

export const evolve: Folds<'projects', FactOf<'projects'>> = {
  'project-listed': unchanged,
  'project-started': becomes('active'),
  'project-paused': becomes('paused'),
  'project-resumed': becomes('active'),
  'project-cancelled'(slice, fact) {
    const project = becomes('available')(slice, fact);
    for (const work of project.work) work.doneMinutes = 0;
    project.overrunsFound = 0;
    project.overrunPpm = 0;
  },
  'projects-ranked'(slice, { projects }) {
    slice.ranking = projects;
  },
  'project-worked'({ catalog }, { subject, department, minutes }) {
    byId(byId(catalog, subject).work, department).doneMinutes += minutes;
  },
  'overrun-found'({ catalog }, { subject, overrunPpm }) {
    const project = byId(catalog, subject);
    project.overrunsFound += 1;
    project.overrunPpm += overrunPpm;
  },
  'project-reviewed': unchanged,
  'project-shipped': becomes('shipped'),
};
