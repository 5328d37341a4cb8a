// Each project's status, rank and progress.
import { PPM, type ProjectStatus } from '#protocol';
import type { Fact, Spec } from '#records';
import { roundProduct } from '../rounding.js';

export interface Project {
  terms: Spec['projects']['catalog'][number];
  status: ProjectStatus;
  /** One for each entry of its `effort`. */
  parts: { department: string; personDays: number; doneMinutes: number }[];
  overrunsFound: number;
  overrunPpm: number;
}

export class Projects {
  readonly byId = new Map<string, Project>();
  /** Those that are active or paused. */
  ranked: Project[] = [];
  private readonly minutesPerDay;

  constructor({ projects, staff }: Spec) {
    this.minutesPerDay = staff.minutesPerDay;
    for (const terms of projects.catalog) this.byId.set(terms.id, unstarted(terms));
  }

  /** It is active, and everything that it requires has shipped. */
  isWorkable({ status, terms }: Project): boolean {
    for (const id of terms.requires) if (this.byId.get(id)?.status !== 'shipped') return false;
    return status === 'active';
  }

  minutesLeft({ overrunPpm }: Project, part: Project['parts'][number]): number {
    const effort = roundProduct(part.personDays, this.minutesPerDay, PPM + overrunPpm, PPM);
    return Math.max(0, effort - part.doneMinutes);
  }

  /** The projects under way, with those named moved to the front. */
  rankedWithFirst(ids: readonly string[]): Project[] {
    const first = ids.flatMap((id) => this.ranked.filter(({ terms }) => terms.id === id));
    return [...new Set([...first, ...this.ranked])];
  }

  take(fact: Fact): void {
    if (fact.type === 'projects-ranked') this.ranked = this.rankedWithFirst(fact.projects);
    const project = this.byId.get(fact.subject);
    if (!project) return;
    switch (fact.type) {
      case 'project-started':
        this.unrank(project);
        this.ranked.push(project);
        project.status = 'active';
        break;
      case 'project-paused':
        project.status = 'paused';
        break;
      case 'project-resumed':
        project.status = 'active';
        break;
      case 'project-cancelled':
        this.unrank(project);
        this.byId.set(fact.subject, unstarted(project.terms));
        break;
      case 'project-shipped':
        this.unrank(project);
        project.status = 'shipped';
        break;
      case 'project-worked':
        for (const part of project.parts) {
          if (part.department === fact.department) part.doneMinutes += fact.minutes;
        }
        break;
      case 'overrun-found':
        project.overrunsFound++;
        project.overrunPpm += fact.overrunPpm;
        break;
      default:
    }
  }

  private unrank(project: Project): void {
    this.ranked = this.ranked.filter((other) => other !== project);
  }
}

function unstarted(terms: Project['terms']): Project {
  const parts = terms.effort.map((part) => ({ doneMinutes: 0, ...part }));
  return { terms, status: 'available', parts, overrunsFound: 0, overrunPpm: 0 };
}
