// What the briefing says of the company and its levers, gathered from the mechanisms in use.
import type { Briefing, Lever } from '#protocol';
import type { Spec } from '#records';
import { semantics } from './semantics.js';

export function publicTerms(spec: Spec): Pick<Briefing, 'company' | 'levers'> {
  const briefs = semantics[spec.semantics].installed.map(({ mechanism }) => mechanism.brief(spec));
  return {
    company: Object.fromEntries(briefs.flatMap(({ company }) => Object.entries(company))),
    levers: briefs
      .flatMap(({ levers }) => Object.values<Omit<Lever, 'type'> | null>(levers))
      .flatMap((lever) => (lever ? [{ type: lever.example.type, ...lever }] : [])),
  };
}
