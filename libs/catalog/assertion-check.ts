// What an assertion's shape cannot say: that its names refer to things, and which figure it expects.
import { z } from 'zod';
import { factSchema, type Spec } from '#records';
import type { Assertion, Bounds, Where, Window, WrittenAssertion } from './assertion.js';
import type { Evidence } from './evidence-files.js';
import type { Path } from './paths.js';
import { noSuch } from './problems.js';

type Report = (path: Path, message: string) => void;
type Fields = Record<string, z.ZodType>;

const FACTS = new Map<string, Fields>(
  factSchema.options.map(({ shape }) => [shape.type.value, shape]),
);

function fieldsOf(type: string, at: Path, report: Report): Fields | undefined {
  const fields = FACTS.get(type);
  if (fields) return fields;
  // There are too many types to list, so those that share a word come first.
  const isNear = (name: string) => Number(name.split('-').some((word) => type.includes(word)));
  const names = [...FACTS.keys()].sort((one, other) => isNear(other) - isNear(one));
  report(at, noSuch('fact', type, names));
  return undefined;
}

function itemFields(list: z.ZodType | undefined): Fields | undefined {
  const item = list instanceof z.ZodArray ? list.element : undefined;
  return item instanceof z.ZodObject ? item.shape : undefined;
}

function rowFields({ facts, items }: WrittenAssertion, report: Report): Fields | undefined {
  const fields = fieldsOf(facts, ['facts'], report);
  if (!fields || items === undefined) return fields;
  const own = itemFields(fields[items]);
  if (own) return { ...fields, ...own };
  const lists = Object.keys(fields).filter((name) => itemFields(fields[name]));
  report(['items'], noSuch(`list in ${facts} named`, items, lists));
  return undefined;
}

const isNumeric = (field: z.ZodType | undefined) => field?.safeParse(1).success === true;

function checkWhere(where: Where, fields: Fields, at: Path, report: Report): void {
  for (const [name, wanted] of Object.entries(where)) {
    const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
    if (!field) {
      report([...at, name], noSuch('field', name, Object.keys(fields)));
    } else if (typeof wanted === 'object' ? !isNumeric(field) : !field.safeParse(wanted).success) {
      const choices = field instanceof z.ZodEnum ? `; use one of: ${field.options.join(', ')}` : '';
      report([...at, name], `This can never match: "${name}" holds no such value${choices}`);
    }
  }
}

function checkMeasure(assertion: WrittenAssertion, fields: Fields, report: Report): void {
  const { measure, items, relativeTo } = assertion;
  const isEvery = typeof measure === 'object' && 'every' in measure;
  if (relativeTo && (isEvery || measure === 'first-day')) {
    report(['relativeTo'], 'This goes with a count, a sum or a mean');
  }
  if (typeof measure === 'string') return;
  const numeric = Object.keys(fields).filter((name) => isNumeric(fields[name]));
  for (const [key, quantity] of Object.entries<unknown>(measure)) {
    if (typeof quantity !== 'string') {
      if (items !== undefined) report(['measure', key], 'Items have no transfers; remove items');
    } else if (!numeric.includes(quantity)) {
      report(['measure', key], noSuch('numeric field', quantity, numeric));
    }
  }
}

function checkWindow(window: Window, events: string[], at: Path, report: Report): void {
  for (const end of ['from', 'to'] as const) {
    const moment = window[end];
    if (typeof moment !== 'object') continue;
    if ('fact' in moment) {
      const fields = fieldsOf(moment.fact, [...at, end, 'fact'], report);
      if (fields) checkWhere(moment.where, fields, [...at, end, 'where'], report);
    } else if (!events.includes(moment.event)) {
      report([...at, end, 'event'], noSuch('event', moment.event, events));
    }
  }
}

function checkScenario(assertion: WrittenAssertion, { scenario }: Spec, report: Report): void {
  const { variant, agent, relativeTo } = assertion;
  const variants = scenario?.variants ?? [];
  if (agent === 'misdiagnose' && variants.length < 2) {
    report(['agent'], 'This control needs variants, and the task has too few');
  }
  const played = variants.filter(({ id }) => variant === undefined || id === variant);
  if (variant !== undefined && played.length === 0) {
    const ids = variants.map(({ id }) => id);
    report(['variant'], noSuch('variant', variant, ids));
    return;
  }
  // An event serves only if every variant that the assertion speaks of has it.
  const own = (played[0]?.events ?? []).filter(({ id }) =>
    played.every(({ events }) => events.some((event) => event.id === id)),
  );
  const events = [...(scenario?.events ?? []), ...own].map(({ id }) => id);
  checkWindow(assertion, events, [], report);
  if (relativeTo) checkWindow(relativeTo, events, ['relativeTo'], report);
}

function boundsOf({ claim, expect }: WrittenAssertion, evidence: Evidence, report: Report): Bounds {
  if (claim !== undefined && evidence.complete && !evidence.claims.entries.has(claim)) {
    report(['claim'], `There is no claim "${claim}"; list it under claims in the evidence folder`);
  }
  if (!('figure' in expect)) return expect;
  if (claim === undefined) report(['expect', 'figure'], 'Name the claim that has this figure');
  const values = evidence.claims.entries.get(claim ?? '')?.values;
  if (!values) return {};
  if (!Object.hasOwn(values, expect.figure)) {
    report(['expect', 'figure'], noSuch('figure', expect.figure, Object.keys(values)));
    return {};
  }
  // Fifteen digits drop binary noise, so that 2.9 x 10,000 is 29,000.
  const end = (offset: number) =>
    Number((Number(values[expect.figure]) * expect.scale + offset).toPrecision(15));
  const bounds = { min: end(-expect.tolerance), max: end(expect.tolerance) };
  if (Object.values(bounds).every(Number.isFinite)) return bounds;
  report(['expect'], 'The scale or the tolerance is too large');
  return {};
}

export function resolveAssertions(
  written: readonly WrittenAssertion[],
  spec: Spec,
  evidence: Evidence,
  reportAll: Report,
): Assertion[] {
  return written.map((assertion, index) => {
    const report: Report = (path, message) => reportAll([index, ...path], message);
    if (written.findIndex(({ id }) => id === assertion.id) !== index) {
      report(['id'], `"${assertion.id}" is listed twice`);
    }
    const fields = rowFields(assertion, report);
    if (fields) {
      checkWhere(assertion.where, fields, ['where'], report);
      checkMeasure(assertion, fields, report);
    }
    checkScenario(assertion, spec, report);
    return { ...assertion, bounds: boundsOf(assertion, evidence, report) };
  });
}
