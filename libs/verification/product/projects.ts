// Projects move only as commitments and granted time move them, and ship when the work is done.
import type { Commitment, ProjectStatus } from '#protocol';
import type { Fact, FactNamed } from '#records';
import type { Expected } from '../expected.js';
import { show } from '../problems.js';
import type { Project } from '../registers/projects.js';
import { proportion } from '../rounding.js';
import type { Context } from '../verifier.js';

const MILESTONES = 4;
const UNDER_WAY = ['active', 'paused'] as const;

export class ProjectWork {
  /** Every overrun that a project has shown, in this start or an earlier one. */
  private readonly overruns = new Map<string, number[]>();
  private readonly reviewedToday = new Set<Project>();
  /** Time has been allocated, so the day's scenario events are over. */
  private working = false;

  constructor(
    private readonly context: Context,
    private readonly expected: Expected,
  ) {}

  open(): void {
    for (const { id: subject } of this.context.spec.projects.catalog) {
      this.expected.add({ type: 'project-listed', subject });
    }
  }

  commit(commitment: Commitment): void {
    const { expected } = this;
    switch (commitment.type) {
      case 'start-project':
        expected.add({ type: 'project-started', subject: this.among(commitment, ['available']) });
        break;
      case 'pause-project':
        expected.add({ type: 'project-paused', subject: this.among(commitment, ['active']) });
        break;
      case 'resume-project':
        expected.add({ type: 'project-resumed', subject: this.among(commitment, ['paused']) });
        break;
      case 'cancel-project':
        expected.add({ type: 'project-cancelled', subject: this.among(commitment, UNDER_WAY) });
        break;
      case 'rank-projects': {
        const { type, projects } = commitment;
        for (const project of projects) this.among({ type, project }, UNDER_WAY);
        const ranked = this.context.registers.projects.rankedWithFirst(projects);
        expected.add({ type: 'projects-ranked', projects: ranked.map(({ terms }) => terms.id) });
        break;
      }
      default:
    }
  }

  allocated(fact: FactNamed<'time-allocated'>): void {
    const { registers, problems } = this.context;
    this.working = true;
    for (const { project: subject, department, minutes } of fact.grants) {
      if (subject === undefined || minutes === 0) continue;
      const project = registers.projects.byId.get(subject);
      if (!project || !registers.projects.isWorkable(project)) {
        problems.with(fact, 'time only for active projects that wait for none', show(subject));
      }
      this.expected.add({ type: 'project-worked', subject, department, minutes });
    }
  }

  overrun(fact: FactNamed<'overrun-found'>): void {
    const { spec, problems } = this.context;
    const project = this.active(fact);
    if (!project) return;
    if (!this.hasOverrunDue(project)) problems.with(fact, 'a milestone just passed', 'none');
    const mostPpm = proportion(spec.projects.overrunMaxPpm, 1, MILESTONES);
    problems.within(fact, 'overrunPpm', 0, mostPpm, fact.overrunPpm);
    const shown = this.overruns.get(fact.subject) ?? [];
    this.overruns.set(fact.subject, shown);
    const firstPpm = (shown[project.overrunsFound] ??= fact.overrunPpm);
    problems.equal(fact, 'overrunPpm, as before its restart,', firstPpm, fact.overrunPpm);
  }

  shipped(fact: FactNamed<'project-shipped'>): void {
    const project = this.active(fact);
    if (!project) return;
    if (!this.isDone(project)) this.context.problems.with(fact, 'all its work done', 'some left');
    const forGood = { rampDays: 0, endsDay: undefined, untilProject: undefined };
    for (const { driver, target, factorPpm } of project.terms.effects) {
      this.expected.add({ type: 'shift-started', driver, target, factorPpm, ...forGood });
    }
  }

  shifted(fact: FactNamed<'shift-started'>): void {
    if (this.working) this.expected.meet(fact);
  }

  reviewed(fact: FactNamed<'project-reviewed'>): void {
    const { calendar, problems } = this.context;
    const project = this.active(fact);
    if (!project) return;
    if (!calendar.isMonday(fact.day) || this.reviewedToday.has(project)) {
      problems.with(fact, 'one review, on Monday', 'another');
    }
    this.reviewedToday.add(project);
  }

  dayEnded(day: number): void {
    const { calendar, registers, problems } = this.context;
    for (const project of registers.projects.ranked) {
      if (project.status !== 'active') continue;
      const { id } = project.terms;
      if (this.hasOverrunDue(project)) problems.missing(day, 'overrun-found', id);
      if (this.isDone(project)) problems.missing(day, 'project-shipped', id);
      if (calendar.isMonday(day) && !this.reviewedToday.has(project)) {
        problems.missing(day, 'project-reviewed', id);
      }
    }
    if (this.reviewedToday.size > 0) this.reviewedToday.clear();
    this.working = false;
  }

  private hasOverrunDue({ parts, overrunsFound }: Project): boolean {
    let doneMinutes = 0;
    let personDays = 0;
    for (const part of parts) {
      doneMinutes += part.doneMinutes;
      personDays += part.personDays;
    }
    const estimateMinutes = personDays * this.context.spec.staff.minutesPerDay;
    const passed = doneMinutes * MILESTONES >= estimateMinutes * (overrunsFound + 1);
    return passed && overrunsFound < MILESTONES;
  }

  private isDone(project: Project): boolean {
    if (project.overrunsFound < MILESTONES) return false;
    const { projects } = this.context.registers;
    for (const part of project.parts) if (projects.minutesLeft(project, part) > 0) return false;
    return true;
  }

  private active(fact: Fact): Project | undefined {
    const project = this.context.registers.projects.byId.get(fact.subject);
    if (project?.status === 'active') return project;
    this.context.problems.with(fact, 'an active project', project?.status ?? 'none');
    return undefined;
  }

  /** The project that a commitment names, which must have one of these statuses. */
  private among(
    { type, project }: { type: Commitment['type']; project: string },
    statuses: readonly ProjectStatus[],
  ): string {
    const { registers, problems } = this.context;
    const status = registers.projects.byId.get(project)?.status;
    if (!status || !statuses.includes(status)) {
      const wanted = `a project that is ${statuses.join(' or ')}`;
      problems.add(registers.day, `${type} ${show(project)}`, wanted, status ?? 'none');
    }
    return project;
  }
}
