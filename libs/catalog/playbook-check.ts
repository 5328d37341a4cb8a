// What a playbook's shape cannot say: that its names refer to things.
import type { z } from 'zod';
import { tables, type Playbook, type Signal, type Trigger } from '#protocol';
import type { Spec } from '#records';
import type { Path } from './paths.js';
import { noSuch } from './problems.js';

type Report = (path: Path, message: string) => void;

function checkSignal(signal: Signal, report: Report): void {
  const fields: Record<string, z.ZodType> = tables[signal.table].row.shape;
  const names = Object.keys(fields);
  const numeric = names.filter((name) => fields[name]?.safeParse(1).success);
  signal.where.forEach(({ field, value }, index) => {
    if (!names.includes(field)) {
      report(['where', index, 'field'], noSuch(`${signal.table} field`, field, names));
    } else if (value !== null && numeric.includes(field) !== (typeof value === 'number')) {
      const holds = numeric.includes(field) ? 'numbers' : 'no numbers';
      report(['where', index, 'value'], `This can never match: "${field}" holds ${holds}`);
    }
  });
  for (const key of ['sum', 'per'] as const) {
    const field = signal[key];
    if (field === undefined || numeric.includes(field)) continue;
    report([key], noSuch(`numeric ${signal.table} field`, field, numeric));
  }
  if (signal.per !== undefined && signal.sum === undefined) {
    report(['per'], 'This divides a sum; give sum as well');
  }
  if (signal.lastDays !== undefined && !names.includes('day')) {
    report(['lastDays'], `Rows of ${signal.table} have no day; remove this`);
  }
}

export function checkPlaybook({ signals, rules }: Playbook, spec: Spec, report: Report): void {
  const idsOf = (items: readonly { id: string }[]) => items.map(({ id }) => id);
  const known: Record<string, string[]> = {
    signal: Object.keys(signals),
    rule: idsOf(rules),
    role: idsOf(spec.staff.roles),
    department: idsOf(spec.staff.opening.departments),
    project: idsOf(spec.projects.catalog),
    channel: idsOf(spec.acquisition.channels),
    plan: idsOf(spec.pricing.opening.plans),
  };
  const names = (kind: string, name: string, path: Path) => {
    const ids = known[kind];
    if (ids && !ids.includes(name)) report(path, noSuch(kind, name, ids));
  };
  const checkTrigger = (trigger: Trigger, at: Path): void => {
    if ('signal' in trigger) names('signal', trigger.signal, [...at, 'signal']);
    if ('followed' in trigger) names('rule', trigger.followed, [...at, 'followed']);
    if ('not' in trigger) checkTrigger(trigger.not, [...at, 'not']);
    if ('all' in trigger) trigger.all.forEach((part, i) => checkTrigger(part, [...at, 'all', i]));
    if ('any' in trigger) trigger.any.forEach((part, i) => checkTrigger(part, [...at, 'any', i]));
  };

  for (const [id, signal] of Object.entries(signals)) {
    checkSignal(signal, (path, message) => report(['signals', id, ...path], message));
  }
  rules.forEach(({ id, when, commit, headcount }, index) => {
    const at = ['rules', index];
    if (known.rule?.indexOf(id) !== index) report([...at, 'id'], `"${id}" is listed twice`);
    if (when) checkTrigger(when, [...at, 'when']);
    for (const role of Object.keys(headcount)) names('role', role, [...at, 'headcount', role]);
    commit.forEach((commitment, position) => {
      for (const [key, name] of Object.entries<unknown>(commitment)) {
        if (typeof name === 'string') names(key, name, [...at, 'commit', position, key]);
      }
    });
  });
}
