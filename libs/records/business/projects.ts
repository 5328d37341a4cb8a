// Projects: estimates, hidden overruns and what shipping changes.
import { z } from 'zod';
import { cents, count, factor, id } from '#protocol';
import { fact } from '../fact.js';
import { effect } from './market.js';

const project = z.strictObject({
  id,
  description: z.string().min(1),
  effort: z.array(z.strictObject({ department: id, personDays: count.min(1).max(100_000) })).min(1),
  maxPeople: count.min(1).max(1000),
  upfrontCents: cents,
  requires: z.array(id).default([]),
  effects: z.array(effect).default([]),
});

export const projectsSpec = z.strictObject({
  companyMaxPeople: count.min(1).max(10_000),
  overrunMaxPpm: factor,
  catalog: z.array(project),
});

export const projectsFacts = [
  fact('project-listed', {}),
  fact('project-started', {}),
  fact('project-paused', {}),
  fact('project-resumed', {}),
  fact('project-cancelled', {}),
  fact('projects-ranked', { projects: z.array(id) }),
  fact('project-worked', { department: id, minutes: count }),
  fact('overrun-found', { overrunPpm: factor }),
  fact('project-reviewed', {}),
  fact('project-shipped', {}),
] as const;
