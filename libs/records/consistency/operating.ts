// The names in the operating sections, and which sections need which.
import { PPM, tiersProblem } from '#protocol';
import type { Operating } from '../operating-spec.js';
import type { Checker } from './checker.js';

const NEEDS: [keyof Operating, ...(keyof Operating)[]][] = [
  ['accounts', 'renewal', 'collections'],
  ['renewal', 'accounts'],
  ['collections', 'accounts'],
  ['sales', 'accounts', 'fulfilment'],
  ['fulfilment', 'sales'],
];

const at = (path: string) => ['operating', ...path.split('.')];

function checkAccounts(check: Checker, { accounts, sales, renewal, usage }: Partial<Operating>) {
  const metered = (units: number, path: (string | number)[]) =>
    check.that(units === 0 || usage !== undefined, path, 'Metered accounts need operating.usage');
  check.each('operating.accounts.tiers', accounts?.tiers ?? [], ({ id, certification }, path) => {
    check.names('certification', certification, [...path, 'certification']);
    const rated = renewal?.tiers.some((tier) => tier.id === id) ?? true;
    check.that(rated, path, `"${id}" is missing from operating.renewal.tiers`);
  });
  const contracts = accounts?.opening.contracts ?? [];
  check.each('operating.accounts.opening.contracts', contracts, (entry, path) => {
    check.names('tier', entry.tier, [...path, 'tier']);
    metered(entry.monthlyUnits, [...path, 'monthlyUnits']);
    const inOrder = (entry.lastEndsDay ?? Infinity) >= entry.firstEndsDay;
    check.that(inOrder, [...path, 'lastEndsDay'], 'This is before firstEndsDay');
    check.that(!/-d\d+(-|$)/.test(entry.id), [...path, 'id'], 'Ids like "name-d12" are for leads');
  });
  if (renewal) {
    const { quoteDays, noticeDays, answerDays, opening } = renewal;
    check.that(quoteDays > noticeDays, at('renewal.quoteDays'), 'This must exceed noticeDays');
    check.that(answerDays < noticeDays, at('renewal.answerDays'), 'This must be under noticeDays');
    const capped = opening.upliftPpm <= opening.maxUpliftPpm;
    check.that(capped, at('renewal.opening.upliftPpm'), 'This is over maxUpliftPpm');
  }
  if (!sales) return;
  const markets = sales.markets.map(({ tier }) => tier);
  check.unique(at('sales.markets'), markets);
  check.each('operating.sales.markets', sales.markets, ({ tier, needs, monthlyUnits }, path) => {
    check.names('tier', tier, [...path, 'tier']);
    metered(monthlyUnits, [...path, 'monthlyUnits']);
    needs.forEach(({ project }, index) =>
      check.names('project', project, [...path, 'needs', index]),
    );
    const total = needs.reduce((sum, { sharePpm }) => sum + sharePpm, 0);
    check.that(total <= PPM, [...path, 'needs'], `The shares add up to more than ${PPM}`);
  });
  check.each('operating.sales.opening.policies', sales.opening.policies, ({ tier }, path) =>
    check.that(markets.includes(tier), [...path, 'tier'], `"${tier}" has no market`),
  );
  const { lowPpm, highPpm } = sales.reservation;
  check.that(lowPpm <= highPpm, at('sales.reservation.lowPpm'), 'This is over highPpm');
}

function checkProduct(check: Checker, { usage, releases, compliance }: Partial<Operating>) {
  if (usage) {
    check.names('supplier', usage.opening.supplier, at('usage.opening.supplier'));
    const problem = tiersProblem(usage.opening.price.tiers);
    check.that(!problem, at('usage.opening.price.tiers'), problem ?? '');
    check.unique(
      at('usage.seats'),
      usage.seats.map(({ segment }) => segment),
    );
    check.each('operating.usage.seats', usage.seats, ({ segment }, path) =>
      check.names('segment', segment, [...path, 'segment']),
    );
  }
  check.each('operating.releases.catalog', releases?.catalog ?? [], (release, path) => {
    check.names('project', release.requires, [...path, 'requires']);
    check.names('project', release.fixedBy, [...path, 'fixedBy']);
  });
  const rollouts = releases?.opening.rollouts ?? [];
  check.unique(
    at('releases.opening.rollouts'),
    rollouts.map(({ release }) => release),
  );
  check.each('operating.releases.opening.rollouts', rollouts, (rollout, path) => {
    check.names('release', rollout.release, [...path, 'release']);
    check.that(
      rollout.rings <= rollout.targetRings,
      [...path, 'rings'],
      'This is over targetRings',
    );
  });
  check.each(
    'operating.compliance.certifications',
    compliance?.certifications ?? [],
    (item, path) => {
      check.names('project', item.requires, [...path, 'requires']);
      item.segments.forEach((id, index) =>
        check.names('segment', id, [...path, 'segments', index]),
      );
    },
  );
  check.each('operating.compliance.opening.held', compliance?.opening.held ?? [], (held, path) =>
    check.names('certification', held.certification, [...path, 'certification']),
  );
}

export function checkOperating(check: Checker): void {
  const operating = check.spec.operating ?? {};
  for (const [section, ...needed] of NEEDS) {
    for (const other of operating[section] ? needed : []) {
      check.that(operating[other] !== undefined, at(section), `This needs operating.${other}`);
    }
  }
  for (const section of ['sales', 'fulfilment', 'reliability'] as const) {
    check.names('department', operating[section]?.department, at(`${section}.department`));
  }
  checkAccounts(check, operating);
  checkProduct(check, operating);
  const { financing, information } = operating;
  const loans = financing?.opening.loans ?? [];
  check.unique(
    at('financing.opening.loans'),
    loans.map(({ facility }) => facility),
  );
  check.each('operating.financing.opening.loans', loans, ({ facility }, path) => {
    const lends = financing?.facilities.some(
      ({ id, kind }) => id === facility && kind !== 'equity',
    );
    check.that(lends ?? false, [...path, 'facility'], `"${facility}" is not a facility that lends`);
  });
  for (const list of ['studies', 'indicators'] as const) {
    const readings = information?.[list] ?? [];
    check.unique(
      at(`information.${list}`),
      readings.map(({ id }) => id),
    );
    check.each(`operating.information.${list}`, [...readings], (item, path) =>
      check.target(item, path),
    );
  }
}
