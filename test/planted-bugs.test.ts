// Each verifier catches a bug planted in the engine itself. The faulty engine writes a journal
// that its own replay would accept, so only the verifiers stand in its way.
import { execFileSync } from 'node:child_process';
import { z } from 'zod';
import { packagePath } from '#integrity';
import { readJournal } from '#runtime';
import { busyAgent } from './testing/busy-agent.js';
import { operatingSpec } from './testing/operating-spec.js';
import { journalOf } from './testing/playing.js';

const NO_BUG = { file: 'engine.js', right: 'class Engine', wrong: 'class Engine' };
const BUGS = [
  {
    verifier: 'financial',
    effect: 'payroll tax is left out',
    file: 'business/staff/employment.js',
    right: 'PPM + staff.payrollTaxPpm +',
    wrong: 'PPM +',
  },
  {
    verifier: 'product',
    effect: 'a project ships a day early',
    file: 'business/projects/index.js',
    right: 'part) <= 0',
    wrong: 'part) <= 960',
  },
  {
    verifier: 'revenue',
    effect: 'the discount that won a deal vanishes',
    file: 'business/sales/negotiation.js',
    right: 'offer, offer.annualCents)',
    wrong: 'offer, lead.listCents)',
  },
  {
    verifier: 'staff-allocation',
    effect: 'spare time is given out twice',
    file: 'kernel/capacity.js',
    right: 'source.left -= minutes;',
    wrong: '',
  },
  {
    verifier: 'customer-readiness',
    effect: 'onboarding is skipped',
    file: 'business/accounts/publish.js',
    right: 'minutesLeft(reading, account.id) > 0 ?',
    wrong: 'false ?',
  },
  {
    verifier: 'renewal',
    effect: 'the old price is judged',
    file: 'business/renewal/advance.js',
    right: 'leavePpm(turn, account, quoteCents)',
    wrong: 'leavePpm(turn, account, account.annualCents)',
  },
  {
    verifier: 'irreversible-loss',
    effect: 'a broken promise costs nothing',
    file: 'business/accounts/ending.js',
    right: 'ofPpm(annualCents, remedyPpm)',
    wrong: '0',
  },
  {
    verifier: 'batch-exposure',
    effect: 'harm outlasts the exposure',
    file: 'business/releases/state.js',
    right: 'day > afterDay &&',
    wrong: '',
  },
  {
    verifier: 'cohort-retention',
    effect: 'lost customers count as contraction',
    file: 'business/retention.js',
    right: 'start.customers - customers',
    wrong: '0',
  },
];

/**
 * A module whose address names a bug gets its own copy of the runtime and the engine, in which one
 * expression is rewritten as the built file is loaded. All other modules are loaded once.
 */
const LOADER = `
  const bugOf = (url) => url && new URL(url).searchParams.get('bug');
  export async function resolve(specifier, context, next) {
    const found = await next(specifier, context);
    const isCopied = ['engine', 'runtime'].some((name) => found.url.includes('/libs/' + name + '/'));
    if (!isCopied || !bugOf(context.parentURL)) return found;
    return { ...found, url: found.url + new URL(context.parentURL).search };
  }
  export async function load(url, context, next) {
    const loaded = await next(url, context);
    const bug = JSON.parse(bugOf(url));
    if (!bug || !url.includes('/libs/engine/' + bug.file + '?')) return loaded;
    const source = String(loaded.source);
    if (!source.includes(bug.right)) throw new Error('Nowhere to plant the bug in ' + bug.file);
    return { ...loaded, source: source.replace(bug.right, bug.wrong) };
  }`;

/** Gives the same commands to each faulty engine, and prints the checks that its journal fails. */
const PLAYER = `
  import { readFileSync } from 'node:fs';
  import { register } from 'node:module';
  import { verifyJournal } from '#runtime';
  const { loader, bugs, header, commands } = JSON.parse(readFileSync(0, 'utf8'));
  register('data:text/javascript,' + encodeURIComponent(loader));
  const failed = [];
  for (const bug of bugs) {
    const query = new URLSearchParams({ bug: JSON.stringify(bug) });
    const { Episode, MemoryStore } = await import(import.meta.resolve('#runtime') + '?' + query);
    const store = new MemoryStore();
    const episode = await Episode.open(header, store);
    for (const { type, ...input } of commands) await episode.call(type, input);
    await episode.close('closed');
    const { checks } = verifyJournal(store.lines, { replay: false });
    failed.push(checks.flatMap(({ name, ok }) => (ok ? [] : name)));
  }
  console.log(JSON.stringify(failed));`;

const { header, commits } = readJournal(await journalOf(operatingSpec(), 1, busyAgent('planted')));
const commands = commits.slice(1, -1).map(({ command }) => command);
const printed = execFileSync(process.execPath, ['--input-type=module', '-e', PLAYER], {
  cwd: packagePath(),
  // The sound engine comes last, to show that no bug outlives its copy.
  input: JSON.stringify({ loader: LOADER, bugs: [...BUGS, NO_BUG], header, commands }),
  encoding: 'utf8',
});
const failed = z.array(z.array(z.string())).parse(JSON.parse(printed));

test('with no bug planted, nothing fails', () => {
  expect(failed[BUGS.length]).toEqual([]);
});

test.each(BUGS)('$verifier catches that $effect', (bug) => {
  const checks = failed[BUGS.indexOf(bug)];
  expect(checks).toContain(bug.verifier);
  expect(checks).not.toContain('chain');
});
