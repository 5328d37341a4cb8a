// The names and dates of a task's scenario and assessment.
import type { Condition, Intervention, ScenarioEvent } from '../business/scenario.js';
import type { Operating } from '../operating-spec.js';
import type { Checker, Path } from './checker.js';

function checkIntervention(check: Checker, step: Intervention, at: Path): void {
  const needs = (section: keyof Operating) =>
    check.that(
      check.spec.operating?.[section] !== undefined,
      at,
      `This needs operating.${section}`,
    );
  if ('untilProject' in step) check.names('project', step.untilProject, [...at, 'untilProject']);
  switch (step.type) {
    case 'note':
      for (const part of step.text.match(/\{[a-z0-9-]+\}/g) ?? []) check.cast(part, at);
      break;
    case 'shift':
      check.target(step, at);
      break;
    case 'resign':
      check.names('role', step.role, [...at, 'role']);
      break;
    case 'hold-payouts':
      check.that(check.spec.billing.collectors.length > 0, at, 'This needs self-serve billing');
      break;
    case 'trouble-payer':
    case 'upset':
      check.names('payer', step.target, [...at, 'target']);
      break;
    case 'plant-defect':
      check.names('release', step.release, [...at, 'release']);
      break;
    case 'outage':
      needs('reliability');
      check.names('tier', step.tier, [...at, 'tier']);
      break;
    case 'revoke':
      check.names('certification', step.certification, [...at, 'certification']);
      break;
    case 'freeze-bank':
      check.names('bank', step.bank, [...at, 'bank']);
      break;
    case 'rival-move':
      needs('competitor');
      break;
    case 'charge':
  }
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
      checkIntervention(check, step, stepAt);
    });
  });
}

export function checkTask(check: Checker): void {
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
  const demands = [...assessment.rules, ...goals, ...counterfactuals].map(({ id }) => id);
  const ids = ['solvent', 'value', ...demands];
  const distinct = new Set(ids).size === ids.length;
  check.that(
    distinct,
    ['assessment'],
    'Give each rule and goal its own id, other than "solvent" and "value"',
  );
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
