// What the briefing says of the company, its levers and its tables, from the mechanisms in use.
import { tables, tablesOf, type Briefing, type Lever } from '#protocol';
import type { Spec } from '#records';
import { dispatchFor, EVERY_MECHANISM } from './semantics.js';

export function publicTerms(spec: Spec): Pick<Briefing, 'company' | 'levers' | 'tables'> {
  const { installed } = dispatchFor(spec);
  const briefs = installed.map(({ mechanism }) => mechanism.brief(spec));
  const unused = EVERY_MECHANISM.filter((entry) => !installed.includes(entry));
  const empty = unused.flatMap(({ name }) => tablesOf(name));
  return {
    company: Object.fromEntries(briefs.flatMap(({ company }) => Object.entries(company))),
    levers: briefs
      .flatMap(({ levers }) => Object.values<Omit<Lever, 'type'> | null>(levers))
      .flatMap((lever) => (lever ? [{ type: lever.example.type, ...lever }] : [])),
    tables: Object.entries(tables)
      .filter(([name]) => !empty.includes(name))
      .map(([name, { description, row }]) => ({
        name,
        about: description,
        fields: Object.keys(row.shape).join(' '),
      })),
  };
}
