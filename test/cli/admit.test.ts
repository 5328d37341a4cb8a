// `admit`, and `verify` on what it writes.
import type { KeyObject } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { readCorpus, templateCorpusDir } from '#catalog';
import { generateKeyPair } from '#integrity';
import { verifyAdmission } from '#validation';
import { MAIN, outcomeOf, User } from './testing/user.js';

const CORPUS = ['--corpus', templateCorpusDir()];
const ADMIT = [...CORPUS, 'admit', 'all', '--seeds', '1-2', '--fresh-seeds', '3', '-o', 'out'];
const user = new User();

function finishedTrials(): number {
  const dir = user.path('out', 'work', 'larkdesk-churn');
  return existsSync(dir) ? readdirSync(dir).filter((name) => name.endsWith('.json')).length : 0;
}

async function stoppedBy(signal: NodeJS.Signals) {
  const before = finishedTrials();
  const child = user.start(MAIN, ...ADMIT, '-n', '1');
  const outcome = outcomeOf(child);
  await once(child, 'spawn');
  while (finishedTrials() === before && child.exitCode === null) await sleep(5);
  child.kill(signal);
  return outcome;
}

test('an admission goes on after Ctrl-C and after a kill, and its folder verifies', async () => {
  const interrupted = await stoppedBy('SIGINT');
  expect(interrupted.code).toBe(130);
  expect(interrupted.stderr).toContain('Run the same command');
  await stoppedBy('SIGKILL');
  expect(existsSync(user.path('out', 'receipt.json'))).toBe(false);

  const reused = finishedTrials();
  const { code, document, stdout, stderr } = await user.json(...ADMIT);
  expect(code).toBe(1);
  expect(document).toMatchObject({
    instances: 'development',
    tasks: [{ id: 'larkdesk-churn', verdict: 'inconclusive', certificates: 2 }],
    // Two registered seeds and their witnesses, three fresh seeds and 16 points.
    work: { reused, played: 23 - reused },
  });
  expect(stdout).toContain('worldseq tune larkdesk-churn');
  expect(stdout).toContain('nobody else trusts');
  expect(stdout + stderr).not.toMatch(/payharbor|Playbook:/);

  const verified = await user.json(...CORPUS, 'verify', 'out', '--trust', 'out/signer.pub');
  expect(verified.document).toMatchObject({ ok: true, assurance: 'replay-verified', journals: 2 });
});

test('its checks name a damaged witness, and a signer that the reader does not trust', async () => {
  user.write('out/witnesses/larkdesk-churn/seed-1.jsonl.gz', 'lost');
  const { tasks } = readCorpus(templateCorpusDir());
  const failed = async (trusted: KeyObject[]) => {
    const { checks } = await verifyAdmission(user.path('out'), tasks, trusted);
    return checks.flatMap(({ name, ok }) => (ok ? [] : name));
  };
  expect(await failed([])).toEqual(['witnesses']);
  expect(await failed([generateKeyPair().publicKey])).toEqual(['signature', 'certificates']);
});
