// What a spec's shape cannot say: that its names refer to things, and that its semantics fit it.
import { PPM, type Allocation } from '#protocol';
import { driverTargets, type Driver } from './business/market.js';
import type { Condition, ScenarioEvent } from './business/scenario.js';
import { specShape, type Spec } from './spec.js';

type Path = (string | number)[];
type Kind = keyof ReturnType<typeof namedLists>;

function namedLists(spec: Spec) {
  const list = (path: string, items: readonly { id: string }[]) => ({
    path: path.split('.'),
    ids: items.map((item) => item.id),
  });
  return {
    department: list('staff.opening.departments', spec.staff.opening.departments),
    role: list('staff.roles', spec.staff.roles),
    project: list('projects.catalog', spec.projects.catalog),
    plan: list('pricing.opening.plans', spec.pricing.opening.plans),
    collector: list('billing.collectors', spec.billing.collectors),
    segment: list('customers.segments', spec.customers.segments),
    channel: list('acquisition.channels', spec.acquisition.channels),
    variant: list('scenario.variants', spec.scenario?.variants ?? []),
    baseline: list('assessment.plans', spec.assessment.plans),
  };
}

class Checker {
  private readonly lists;

  constructor(
    readonly spec: Spec,
    private readonly report: (path: Path, message: string) => void,
  ) {
    this.lists = namedLists(spec);
    for (const { path, ids } of Object.values(this.lists)) this.unique(path, ids);
  }

  that(holds: boolean, path: Path, message: string): void {
    if (!holds) this.report(path, message);
  }

  unique(path: Path, ids: readonly string[]): void {
    ids.forEach((id, index) => {
      this.that(ids.indexOf(id) === index, [...path, index], `"${id}" is listed twice`);
    });
  }

  /** A `{part}` is checked for every name that the seed could cast in it. */
  names(kind: Kind, name: string | undefined, path: Path): void {
    if (name === undefined) return;
    const { ids } = this.lists[kind];
    for (const id of name.startsWith('{') ? this.cast(name, path) : [name]) {
      const message = `There is no ${kind} "${id}"; use one of: ${ids.join(', ')}`;
      this.that(ids.includes(id), path, message);
    }
  }

  cast(part: string, path: Path): string[] {
    const cast = Object.entries(this.spec.scenario?.cast ?? {});
    const names = cast.find(([key]) => `{${key}}` === part)?.[1];
    this.that(names !== undefined, path, `${part} is not a part in scenario.cast`);
    return names ?? [];
  }

  target({ driver, target }: { driver: Driver; target?: string }, path: Path): void {
    const kind = driverTargets[driver];
    if (kind) this.names(kind, target, [...path, 'target']);
    else this.that(target === undefined, [...path, 'target'], `"${driver}" takes no target`);
  }

  whole(shares: readonly { sharePpm: number }[], path: Path): void {
    const total = shares.reduce((sum, { sharePpm }) => sum + sharePpm, 0);
    this.that(total === PPM, path, `The shares add up to ${total}, not ${PPM}`);
  }

  each<Item>(path: string, items: readonly Item[], check: (item: Item, path: Path) => void): void {
    items.forEach((item, index) => check(item, [...path.split('.'), index]));
  }
}

function checkWork(check: Checker): void {
  const { staff, projects, service, acquisition } = check.spec;
  check.each('staff.opening.departments', staff.opening.departments, ({ sharesPpm }, at) => {
    const shares = Object.values<Allocation[keyof Allocation]>(sharesPpm);
    check.whole(
      shares.map((sharePpm = 0) => ({ sharePpm })),
      [...at, 'sharesPpm'],
    );
  });
  check.each('staff.opening.people', staff.opening.people, ({ role }, at) =>
    check.names('role', role, [...at, 'role']),
  );
  check.each('staff.roles', staff.roles, ({ department }, at) =>
    check.names('department', department, [...at, 'department']),
  );
  for (const [path, { department }] of [
    ['service.support', service.support],
    ['service.upkeep', service.upkeep],
    ['acquisition.marketing', acquisition.marketing],
  ] as const) {
    check.names('department', department, [...path.split('.'), 'department']);
  }
  check.each('projects.catalog', projects.catalog, (project, at) => {
    const departments = project.effort.map(({ department }) => department);
    check.unique([...at, 'effort'], departments);
    departments.forEach((id, index) => check.names('department', id, [...at, 'effort', index]));
    project.effects.forEach((effect, index) => check.target(effect, [...at, 'effects', index]));
    const earlier = projects.catalog.slice(0, projects.catalog.indexOf(project));
    project.requires.forEach((required, index) => {
      const message = `"${required}" must be a project that is listed earlier`;
      const listed = earlier.some(({ id }) => id === required);
      check.that(listed, [...at, 'requires', index], message);
    });
  });
}

function checkSelling(check: Checker): void {
  const { pricing, billing, customers, acquisition } = check.spec;
  const collects = (kind: string, id: string, path: Path) => {
    const known = billing.collectors.some((item) => item.id === id && item.kind === kind);
    check.that(known, path, `"${id}" is not a ${kind} in billing.collectors`);
  };
  collects('processor', billing.opening.processor, ['billing', 'opening', 'processor']);
  const retriesFit = billing.opening.retries <= billing.maxRetries;
  check.that(retriesFit, ['billing', 'opening', 'retries'], 'This is over billing.maxRetries');
  const { annualDiscountPpm, maxDiscountPpm, plans } = pricing.opening;
  const discountAt = ['pricing', 'opening', 'annualDiscountPpm'];
  check.that(annualDiscountPpm <= maxDiscountPpm, discountAt, 'This is over maxDiscountPpm');
  check.each('pricing.opening.plans', plans, ({ requires, open }, at) => {
    check.names('project', requires, [...at, 'requires']);
    check.that(!requires || !open, at, 'A plan that requires a project starts with open: false');
  });
  check.each('customers.segments', customers.segments, ({ store, wants, seatsPpm }, at) => {
    if (store) collects('store', store, [...at, 'store']);
    const seatsFit = seatsPpm <= customers.maxSeatsPerCustomer * PPM;
    check.that(seatsFit, [...at, 'seatsPpm'], 'This is over maxSeatsPerCustomer');
    check.whole(wants, [...at, 'wants']);
    const wanted = wants.map(({ plan }) => plan);
    check.unique([...at, 'wants'], wanted);
    wanted.forEach((plan, index) => check.names('plan', plan, [...at, 'wants', index, 'plan']));
  });
  check.each('customers.opening.cohorts', customers.opening.cohorts, ({ segment, plan }, at) => {
    check.names('segment', segment, [...at, 'segment']);
    const wants = customers.segments.find(({ id }) => id === segment)?.wants;
    const wanted = wants?.some((want) => want.plan === plan) ?? true;
    check.that(wanted, [...at, 'plan'], `"${plan}" is not among what "${segment}" wants`);
  });
  check.each('acquisition.channels', acquisition.channels, ({ id, audiences }, at) => {
    check.that(id !== 'organic' && id !== 'referral', [...at, 'id'], `"${id}" is reserved`);
    const segments = audiences.map(({ segment }) => segment);
    check.unique([...at, 'audiences'], segments);
    segments.forEach((name, index) => check.names('segment', name, [...at, 'audiences', index]));
  });
  const { budgets, focus } = acquisition.opening;
  for (const [key, kind, ids] of [
    ['budgets', 'channel', budgets.map(({ channel }) => channel)],
    ['focus', 'segment', focus.map(({ segment }) => segment)],
  ] as const) {
    check.unique(['acquisition', 'opening', key], ids);
    check.each(`acquisition.opening.${key}`, ids, (id, at) => check.names(kind, id, [...at, kind]));
  }
  check.whole(focus, ['acquisition', 'opening', 'focus']);
}

function checkEvents(check: Checker, path: string, own: ScenarioEvent[], shared: ScenarioEvent[]) {
  const known = [...shared, ...own].map(({ id }) => id);
  const checkCondition = (condition: Condition, at: Path): void => {
    if ('after' in condition) {
      const message = `There is no event "${condition.after}"`;
      check.that(known.includes(condition.after), [...at, 'after'], message);
    } else if ('shipped' in condition) {
      check.names('project', condition.shipped, [...at, 'shipped']);
    } else if ('not' in condition) {
      checkCondition(condition.not, [...at, 'not']);
    } else if ('all' in condition) {
      condition.all.forEach((part, index) => checkCondition(part, [...at, 'all', index]));
    } else if ('any' in condition) {
      condition.any.forEach((part, index) => checkCondition(part, [...at, 'any', index]));
    }
  };
  check.each(path, own, (event, at) => {
    const once = known.indexOf(event.id) === known.lastIndexOf(event.id);
    check.that(once, [...at, 'id'], `"${event.id}" is listed twice`);
    checkCondition(event.when, [...at, 'when']);
    event.then.forEach((step, index) => {
      const stepAt = [...at, 'then', index];
      if (step.type === 'resign') check.names('role', step.role, [...stepAt, 'role']);
      if (step.type === 'note') {
        for (const part of step.text.match(/\{[a-z0-9-]+\}/g) ?? []) check.cast(part, stepAt);
      }
      if (step.type === 'shift') {
        check.target(step, stepAt);
        check.names('project', step.untilProject, [...stepAt, 'untilProject']);
      }
    });
  });
}

function checkTask(check: Checker): void {
  const { semantics, scenario, operating, assessment, horizonDays } = check.spec;
  const message = 'A spec with a scenario or operating section must declare semantics: engine2';
  check.that(semantics === 'engine2' || (!scenario && !operating), ['semantics'], message);
  if (scenario) {
    checkEvents(check, 'scenario.events', scenario.events, []);
    scenario.variants.forEach(({ events }, index) =>
      checkEvents(check, `scenario.variants.${index}.events`, events, scenario.events),
    );
  }
  const { goals, counterfactuals, valueSharePpm, measuredDays, runOffDays, plans } = assessment;
  const hasGoal = goals.length + counterfactuals.length > 0 || valueSharePpm !== undefined;
  check.that(hasGoal, ['assessment'], 'Give a goal, a counterfactual or a valueSharePpm');
  check.that(measuredDays <= runOffDays, ['assessment', 'measuredDays'], 'This is over runOffDays');
  check.each('assessment.goals', goals, ({ day }, at) =>
    check.that(day <= horizonDays, [...at, 'day'], 'This is past the horizon'),
  );
  check.each('assessment.plans', plans, ({ id, steps }, at) => {
    check.that(id !== 'idle', [...at, 'id'], '"idle" is reserved');
    steps.forEach(({ day }, index) => {
      const inOrder = day < horizonDays && day >= (steps[index - 1]?.day ?? 0);
      const message = 'Steps come in order of day, before the horizon';
      check.that(inOrder, [...at, 'steps', index, 'day'], message);
    });
  });
  check.each('assessment.counterfactuals', counterfactuals, ({ baseline }, at) => {
    if (baseline !== 'idle') check.names('baseline', baseline, [...at, 'baseline']);
  });
}

export const specSchema = specShape.superRefine((spec, context) => {
  const check = new Checker(spec, (path, message) =>
    context.addIssue({ code: 'custom', path, message }),
  );
  checkWork(check);
  checkSelling(check);
  checkTask(check);
});
