import { readCorpus } from '#catalog';
import { packagePath } from '#integrity';
import { toolDefinitions } from '#protocol';
import { briefingOf } from '../../../../../../libs/runtime/briefing.js';
import { draftOf, inputOf, type Schema } from './draft';

function schemaOf(tool: string): Schema {
  const schema: Record<string, unknown> =
    toolDefinitions().find(({ name }) => name === tool)?.inputSchema ?? {};
  return schema;
}

test("every lever of the corpus goes through its form as its briefing's example", () => {
  const levers = schemaOf('commit').properties?.commitments?.items?.oneOf ?? [];
  const examples = readCorpus(packagePath('corpus')).tasks.flatMap(({ spec }) =>
    briefingOf(spec, 300).levers.map(({ example }) => example),
  );
  const sent = examples.map((example) => {
    const schema = levers.find(({ properties }) => properties?.type?.const === example.type);
    return inputOf(schema ?? {}, draftOf(example));
  });
  expect(new Set(examples.map(({ type }) => type)).size).toBeGreaterThan(40);
  expect(sent).toEqual(examples);
});

test("a test's value is in the unit of what it tests, and what is blank is left out", () => {
  const wakeWhen = [
    { metric: 'cashCents', op: 'lt', value: '1,000' },
    { metric: 'retentionPpm', op: 'lt', value: '90' },
  ];
  expect(
    inputOf(schemaOf('advance'), { days: '7', wakeWhen, forecast: { day: ' ' }, rationale: '' }),
  ).toStrictEqual({
    days: 7,
    wakeWhen: [
      { metric: 'cashCents', op: 'lt', value: 100_000 },
      { metric: 'retentionPpm', op: 'lt', value: 900_000 },
    ],
  });
});

test.each([
  ['openCents', 'gt', '20', 2000],
  ['day', 'gte', '7', 7],
  ['factored', 'eq', 'no', false],
  ['month', 'eq', '2027-03', '2027-03'],
  ['text', 'contains', '2027', '2027'],
  ['text', 'contains', 'no', 'no'],
])('a filter on %s %s "%s" sends %j', (field, op, value, sent) => {
  expect(inputOf(schemaOf('query'), { table: 'days', where: [{ field, op, value }] })).toEqual({
    table: 'days',
    where: [{ field, op, value: sent }],
  });
});
