// Projects: they compete for time by rank, overrun as work proceeds, and pay off only on shipping.
import type { NoticeOf, ProjectStatus } from '#protocol';
import { scale, sum } from '../../kernel/arithmetic.js';
import type { TimeRequest } from '../../kernel/capacity.js';
import { byId } from '../../kernel/lookup.js';
import { SECRET, type Mechanism, type Reading, type Turn } from '../../kernel/mechanism.js';
import { named, refuseUnless } from '../../kernel/refusal.js';
import { raiseBill } from '../books/bills.js';
import { grantsTo } from '../staff/state.js';
import { brief } from './brief.js';
import { evolve, hasShipped, initial, minutesDone, minutesLeft, type Project } from './state.js';

/** Overruns come to light at each quarter of the first estimate. */
const MILESTONES = 4;

type Change = Extract<NoticeOf<'projects'>, { type: 'project-changed' }>;

function requireStatus(turn: Turn, id: string, field: string, ...allowed: ProjectStatus[]): void {
  const { status } = named(turn.state.projects.catalog, id, field, 'project');
  const message = `"${id}" is ${status}, and must be ${allowed.join(' or ')}.`;
  refuseUnless(allowed.includes(status), field, message);
}

function requestTime(reading: Reading): TimeRequest[] {
  const { spec, state } = reading;
  return state.projects.ranking.flatMap((id) => {
    const project = byId(state.projects.catalog, id);
    const { requires, maxPeople } = byId(spec.projects.catalog, id);
    const ready = requires.every((required) => hasShipped(reading, required));
    if (project.status !== 'active' || !ready) return [];
    return project.work.flatMap((work): TimeRequest[] => {
      const wanted = Math.min(minutesLeft(project, work), maxPeople * spec.staff.minutesPerDay);
      const request = { department: work.id, project: id, wanted, needed: 0 };
      return wanted > 0 ? [{ activity: 'projects', ...request }] : [];
    });
  });
}

function findOverruns(turn: Turn, project: Project): void {
  const estimateMinutes = sum(project.work, (work) => work.estimateMinutes);
  const reached = Math.floor((minutesDone(project) * MILESTONES) / estimateMinutes);
  const mostPpm = Math.floor(turn.spec.projects.overrunMaxPpm / MILESTONES);
  while (project.overrunsFound < Math.min(reached, MILESTONES)) {
    const { id, overrunsFound } = project;
    const overrunPpm = turn.draws.between('projects.overrun', id, overrunsFound, 0, mostPpm);
    turn.emit({ type: 'overrun-found', subject: id, overrunPpm });
  }
}

function ship(turn: Turn, id: string): void {
  turn.emit({ type: 'project-shipped', subject: id });
  byId(turn.spec.projects.catalog, id).effects.forEach((effect, index) => {
    const subject = `project/${id}/${index}`;
    turn.emit({ type: 'shift-started', subject, cause: id, ...effect, rampDays: 0 });
  });
}

function work(turn: Turn): void {
  const { day, projects: slice } = turn.state;
  if (slice.ranking.length === 0) return;
  for (const { project, department, minutes } of grantsTo(turn, 'projects')) {
    if (!project || minutes === 0) continue;
    turn.emit({ type: 'project-worked', subject: project, department, minutes });
  }
  for (const project of slice.ranking.map((id) => byId(slice.catalog, id))) {
    if (project.status !== 'active') continue;
    findOverruns(turn, project);
    if (project.work.every((part) => minutesLeft(project, part) <= 0)) ship(turn, project.id);
    else if (turn.calendar.isMonday(day)) {
      turn.emit({ type: 'project-reviewed', subject: project.id });
    }
  }
}

function reported(change: Change['change']) {
  return ({ day, subject }: { day: number; subject: string }, { state }: Reading): Change => {
    const project = byId(state.projects.catalog, subject);
    const done = minutesDone(project);
    return {
      type: 'project-changed',
      day,
      project: subject,
      change,
      status: project.status,
      doneHours: scale(done, 1, 60),
      estimateHours: scale(done + sum(project.work, (part) => minutesLeft(project, part)), 1, 60),
    };
  };
}

export const projects: Mechanism<'projects'> = {
  initial,
  open(turn) {
    for (const { id } of turn.spec.projects.catalog) {
      turn.emit({ type: 'project-listed', subject: id });
    }
  },
  decide: {
    'start-project'(turn, { project }) {
      requireStatus(turn, project, 'project', 'available');
      turn.emit({ type: 'project-started', subject: project });
      const amountCents = byId(turn.spec.projects.catalog, project).upfrontCents;
      raiseBill(turn, { kind: 'project', about: project, amountCents, dueInDays: 1 });
    },
    'rank-projects'(turn, { projects: first }) {
      for (const id of first) requireStatus(turn, id, 'projects', 'active', 'paused');
      refuseUnless(new Set(first).size === first.length, 'projects', 'Name each project once.');
      const rest = turn.state.projects.ranking.filter((id) => !first.includes(id));
      turn.emit({ type: 'projects-ranked', subject: 'projects', projects: [...first, ...rest] });
    },
    'pause-project'(turn, { project }) {
      requireStatus(turn, project, 'project', 'active');
      turn.emit({ type: 'project-paused', subject: project });
    },
    'resume-project'(turn, { project }) {
      requireStatus(turn, project, 'project', 'paused');
      turn.emit({ type: 'project-resumed', subject: project });
    },
    'cancel-project'(turn, { project }) {
      requireStatus(turn, project, 'project', 'active', 'paused');
      turn.emit({ type: 'project-cancelled', subject: project });
    },
  },
  intervene: {},
  advance: { work },
  evolve,
  publish: {
    'project-listed': reported('listed'),
    'project-started': reported('started'),
    'project-paused': reported('paused'),
    'project-resumed': reported('resumed'),
    'project-cancelled': reported('cancelled'),
    'projects-ranked': ({ day, projects }) => ({ type: 'projects-ranked', day, projects }),
    'project-worked': SECRET,
    'overrun-found': reported('re-estimated'),
    'project-reviewed': reported('progressed'),
    'project-shipped': reported('shipped'),
  },
  requestTime,
  brief,
};
