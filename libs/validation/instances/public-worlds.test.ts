import { defaultCorpusDir, readCorpus, templateCorpusDir } from '#catalog';
import { specSchema } from '#records';
import { copiedFrom } from './public-worlds.js';

const { tasks } = readCorpus(defaultCorpusDir());
const [template] = readCorpus(templateCorpusDir()).tasks;
const original = tasks.find(({ kind }) => kind === 'crisis');
if (!template || !original) throw new Error('A corpus has no task.');

test('new names, new words and a few new figures do not make a public company private', () => {
  const renamed = JSON.stringify(original.spec).replaceAll(original.company, 'elsewhere');
  const spec = specSchema.parse(JSON.parse(renamed));
  spec.company.description = 'Something else entirely.';
  spec.books.opening.cashCents += 1;
  spec.staff.minutesPerDay -= 1;
  expect(copiedFrom({ ...spec, scenario: undefined }, [original])).toBe(
    `the company of ${original.id}`,
  );
});

test('a public scenario is known on another company', () => {
  const spec = { ...template.spec, scenario: original.spec.scenario };
  expect(copiedFrom(spec, [original])).toBe(`the scenario of ${original.id}`);
});

test('companies that were written apart are not taken for copies', () => {
  for (const { id, spec, company } of [...tasks, template]) {
    const others = tasks.filter((task) => task.company !== company);
    expect([id, copiedFrom(spec, others)]).toEqual([id, undefined]);
  }
});
