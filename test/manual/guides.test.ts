// One reader types the commands of the README and the guides, in order, into one terminal.
import { cpSync, rmSync } from 'node:fs';
import { alwaysAdvance, startStandIn } from '../../libs/agents/model/testing/stand-in.js';
import { freshDatabase } from '../../libs/postgres/testing/fresh-database.js';
import { hasSandboxedPython } from '../../libs/agents/sandbox/testing/with-bubblewrap.js';
import { certifiedRegistry, CERTIFYING_MILLISECONDS } from '../testing/certified-registry.js';
import { PRIVATE_TASK, writePrivateCorpus } from '../testing/certified-registry.js';
import { commandsOf, PAGES } from './testing/pages.js';
import { Terminal } from './testing/terminal.js';

/** Each of these builds on what those before it made. The other pages follow. */
const IN_ORDER = [
  'private-instances',
  'evaluating',
  'reports',
  'submissions',
  'authoring',
  'service',
  'served-campaigns',
].map((name) => `docs/${name}.md`);

/** Commands that are only parsed, and what runs them or why nothing does. */
const NOT_RUN: [RegExp, string][] = [
  [/^npm start/, 'test/cli/first-run.test.ts runs what follows the build'],
  [/\bnpm test/, 'It is this test run'],
  [/^npm run qualify/, 'It admits the whole corpus. libs/validation/release tests a small one'],
  [/worldseq reproduce/, 'test/corpus-results.test.ts and libs/validation/release'],
  [/private tune/, 'A batch needs the full search. The authoring guide runs a short one'],
  [/instances certify/, 'test/testing/certified-registry.ts, whose batch is copied in here'],
  [/admit all|corpus survey/, 'test/cli/survey.test.ts'],
  [/admit .*--server/, 'test/service/admit-server.test.ts'],
  [/private (serve|worker)|--protected/, 'test/service/protected-campaign.test.ts'],
  [/-a remote/, 'It waits for a player. test/cli/served.test.ts is one'],
  [/^pg_(dump|restore)/, 'test/service/guides.test.ts'],
  [/^npx vite/, 'It is for editing the dashboard'],
  [/^EVENTSTORE_URL/, 'It needs an EventStoreDB server'],
  [/docker[: ]|POSTGRES_PASSWORD/, 'It needs Docker'],
];

const terminal = new Terminal();
const { user } = terminal;
const standIn = await startStandIn('anthropic', alwaysAdvance);
const control = () => terminal.last(/Control listener\W+(http\S+)/);

/** Applied in this order. */
const SUBSTITUTIONS: [RegExp, string | (() => string)][] = [
  // What the reader fills in.
  [/^npx /, ''],
  [/(?<= )(-m|--model) \S+/, `-m ${standIn.model} --base-url ${standIn.baseUrl}`],
  [/--campaign-cost-limit/, '--prices prices.yaml $&'],
  [/(?<=register |run )TASK(?=.*registry)/, PRIVATE_TASK],
  [/(?<=admit )TASK/, 'larkdesk-churn --corpus mine'],
  [/(?<=(issue|retire) )ID/, () => terminal.last(/(\S+) {2}certified/)],
  [/(?<=revoke )ID/, () => terminal.last(/(\S+) .* wall display/)],
  [/(?<=CONTROL_TOKEN=)\.\.\./, () => terminal.last(/Control token\W+(\S+)/)],
  [/(?<=PLAYER_TOKEN=)\.\.\./, () => terminal.last(/"playerToken":"(.*?)"/)],
  [/http:\/\/127.0.0.1:7401|\$CONTROL_URL|(?<=--server )URL/, control],
  [/http:\/\/127.0.0.1:7400/, () => terminal.last(/Player listener\W+(http\S+)/)],
  // What makes it small, and keeps it off fixed ports.
  [/\bTASK\b|rotaleaf-runway|stropmere-stuck-cash/, 'dip'],
  [/^worldseq run (?!.*--(seeds|registry)).*/, '$& --seeds 1'],
  [/^worldseq (run|resume|review|tune|admit|worker) (?!.*--server).*/, '$& -n 1'],
  [/^worldseq tune .*/, '$& --rollouts 10'],
  [/^worldseq admit .*/, '$& --seeds 1 --fresh-seeds 1'],
  [/^worldseq serve$/, '$& --player-port 0 --control-port 0'],
  [/^worldseq view .*/, '$& --port 0'],
  [/^worldseq worker .*/, `$& --allow-base-url anthropic=${standIn.baseUrl}`],
  [/^curl/, 'curl --fail'],
];

/** Commands that stay up, and what each says when it is ready. */
const SERVERS: Record<string, string> = { serve: 'Database', worker: 'Taking', view: '#token=' };

const isRun = (command: string) => !NOT_RUN.some(([pattern]) => pattern.test(command));

function filledIn(shown: string): string {
  let command = shown;
  for (const [pattern, by] of SUBSTITUTIONS) {
    if (pattern.test(command))
      command = command.replace(pattern, typeof by === 'string' ? by : by());
  }
  const addresses = command.replace(standIn.baseUrl, '').match(/\w+:\/\/[^\s/]+/g) ?? [];
  if (!addresses.every((address) => terminal.hasPrinted(address)))
    throw new Error(`This test started no server for: ${command}`);
  return command;
}

async function copyCertifiedBatch(): Promise<void> {
  const { dir, registry, ids } = await certifiedRegistry();
  // The guides go on to play all that are not retired.
  for (const id of ids.slice(4)) registry.retire(id);
  rmSync(user.path('registry'), { recursive: true });
  cpSync(`${dir}/registry`, user.path('registry'), { recursive: true });
  for (const key of ['maintainer.key', 'maintainer.pub']) {
    cpSync(`${dir}/${key}`, user.path('keys', key));
  }
}

async function type(shown: string): Promise<void> {
  const command = filledIn(shown);
  const [, name, value = ''] = /^export (\w+)=(.*)/.exec(command) ?? [];
  const ready = SERVERS[/^worldseq (\w+)/.exec(command)?.[1] ?? ''];
  if (name !== undefined) {
    terminal.env[name] = value;
  } else if (ready !== undefined) {
    terminal.env.DATABASE_URL ??= await freshDatabase();
    await terminal.leaveRunning(command, ready);
  } else {
    const { code, stdout, stderr } = await terminal.run(command);
    // So few seeds and rollouts cannot admit a task.
    const isAdmission = command.startsWith('worldseq admit');
    if (code !== (isAdmission ? 1 : 0)) throw new Error(`${command}\n${code}\n${stdout}${stderr}`);
    if (isAdmission) expect(stdout).toMatch(/inconclusive/i);
  }
}

beforeAll(() => {
  Object.assign(terminal.env, standIn.env);
  user.write('prices.yaml', `${standIn.model}: { input: 3, output: 15 }`);
  writePrivateCorpus(user.home);
});
afterAll(() => Promise.all([terminal.close(), standIn.close()]));

const pages = [...new Set(['README.md', ...IN_ORDER, ...PAGES])];

test.each(pages.filter((page) => commandsOf(page).some(isRun)))(
  '%s can be followed',
  async (page) => {
    for (const command of commandsOf(page)) {
      if (command.includes('instances certify')) await copyCertifiedBatch();
      if (command.includes('sandbox:') && !hasSandboxedPython) continue;
      if (isRun(command)) await type(command);
    }
    expect(standIn.refusals).toEqual([]);
  },
  2 * CERTIFYING_MILLISECONDS,
);

test('each command that is not run is still in the manual', () => {
  const commands = PAGES.flatMap(commandsOf);
  expect(NOT_RUN.filter(([pattern]) => !commands.some((one) => pattern.test(one)))).toEqual([]);
});
