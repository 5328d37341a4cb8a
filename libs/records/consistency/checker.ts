// Reports what is wrong with a spec, by path, and knows everything that a name can refer to.
import { PPM } from '#protocol';
import { openingAccountIds } from '../business/accounts.js';
import { driverTargets, type Driver } from '../business/market.js';
import type { Spec } from '../spec.js';

export type Path = (string | number)[];
type Kind = keyof ReturnType<typeof namedLists>;

function namedLists(spec: Spec) {
  const list = (path: string, items: readonly { id: string }[]) => ({
    path: path.split('.'),
    ids: items.map((item) => item.id),
  });
  const { accounts, usage, releases, compliance, financing } = spec.operating ?? {};
  const named = (accounts?.opening.contracts ?? [])
    .flatMap(openingAccountIds)
    .map((id) => ({ id }));
  const tiers = accounts?.tiers ?? [];
  const banks = financing ? [{ id: financing.opening.bank }, ...financing.opening.reserves] : [];
  return {
    customer: list('operating.accounts', [...spec.customers.segments, ...tiers, ...named]),
    payer: list('operating.accounts', [...tiers, ...named]),
    tier: list('operating.accounts.tiers', tiers),
    supplier: list('operating.usage.suppliers', usage?.suppliers ?? []),
    release: list('operating.releases.catalog', releases?.catalog ?? []),
    certification: list('operating.compliance.certifications', compliance?.certifications ?? []),
    facility: list('operating.financing.facilities', financing?.facilities ?? []),
    bank: list('operating.financing.opening.reserves', banks),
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

export class Checker {
  private readonly lists;

  constructor(
    readonly spec: Spec,
    private readonly report: (path: Path, message: string) => void,
  ) {
    this.lists = namedLists(spec);
    const { payer, customer, ...own } = this.lists;
    // Only a company with accounts has names in these that its segments' own list lacks.
    const lists = payer.ids.length > 0 ? [...Object.values(own), customer] : Object.values(own);
    for (const { path, ids } of lists) this.unique(path, ids);
  }

  that(holds: boolean, path: Path, message: string): void {
    if (!holds) this.report(path, message);
  }

  unique(path: Path, ids: readonly string[]): void {
    const seen = new Set<string>();
    ids.forEach((id, index) => {
      this.that(!seen.has(id), [...path, index], `"${id}" is listed twice`);
      seen.add(id);
    });
  }

  /** A `{part}` is checked for every name that the seed could cast in it. */
  names(kind: Kind, name: string | undefined, path: Path): void {
    if (name === undefined) return;
    const { ids } = this.lists[kind];
    for (const id of name.startsWith('{') ? this.cast(name, path) : [name]) {
      const message = `There is no ${kind} "${id}"; use one of: ${ids.slice(0, 20).join(', ')}`;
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
