// The scenario's events, in the variant and with the cast that the episode drew.
import type { FactNamed, Intervention, ScenarioEvent, Spec } from '#records';

export class Script {
  events: readonly ScenarioEvent[] = [];
  private parts = new Map<string, string>();

  constructor(private readonly scenario: Spec['scenario']) {}

  cast(fact: FactNamed<'scenario-cast'>): void {
    const { events = [], variants = [] } = this.scenario ?? {};
    this.events = [...events, ...(variants.find(({ id }) => id === fact.variant)?.events ?? [])];
    this.parts = new Map(Object.entries(fact.cast).map(([part, name]) => [`{${part}}`, name]));
  }

  stepsOf(event: string): readonly Intervention[] {
    return this.events.find(({ id }) => id === event)?.then ?? [];
  }

  /** An id, or whoever was cast in `{part}`. */
  nameOf<Name extends string | undefined>(name: Name): Name | string {
    return name === undefined ? name : (this.parts.get(name) ?? name);
  }
}
