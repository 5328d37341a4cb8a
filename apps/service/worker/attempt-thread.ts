// Plays one attempt at a served case, in a thread of the worker. It is the runtime and the host of a
// local run, over another store, so the same calls give the same journal.
import type { MessagePort } from 'node:worker_threads';
import { instanceOf, type Task } from '#catalog';
import { createAgent, playAttempt, replayed, sweepAgent } from '#evaluation';
import { worldOfEpisode, yardsticksOf, type AgentSite, type AttemptResult } from '#evaluation';
import { AttemptStore, LockedCampaign, readTranscript, workerDatabase } from '#postgres';
import type { Claim, Database } from '#postgres';
import type { Seed } from '#records';
import { Episode } from '#runtime';

export interface AttemptJob {
  url: string;
  claim: Claim;
  task: Task;
  site: AgentSite;
  /** Who plays, for the attempt's log. */
  signature: string;
  /** A message that comes in is a reason to cancel. */
  port: MessagePort;
}

async function episodeOf(database: Database, store: AttemptStore, job: AttemptJob, seed: Seed) {
  const { claim, task } = job;
  const options = { turnLimit: claim.turnLimit };
  if ((await store.recover()).length > 0) return Episode.restore(store, options);
  const yardsticks = claim.yardsticks ?? (await yardsticksOf(task, seed));
  await LockedCampaign.change(database, claim.campaign, (campaign) =>
    campaign.measured(claim, yardsticks),
  );
  const { baselines } = yardsticks;
  return Episode.open({ ...instanceOf(task, seed), baselines }, store, options);
}

async function play(database: Database, job: AttemptJob, cancel: AbortController) {
  const { claim, task } = job;
  const { episode, attempt, key, agent, budgets, price } = claim;
  const seed = key.seed ?? claim.secretSeed;
  if (seed === null) throw new Error('The case has no seed.');
  const store = new AttemptStore(database, claim);
  const world = worldOfEpisode(await episodeOf(database, store, job, seed));
  const site = { ...job.site, owner: episode };
  if (attempt > 1) await sweepAgent(agent, site);
  await store.log(`${job.signature}\n`);

  const player = await createAgent(agent, task, seed, key.repeat, site);
  const { outcome, quotaExhausted } = await playAttempt(player, world, {
    ...{ ...budgets, attempt, price, spent: claim.spent ?? undefined, cancel: cancel.signal },
    earlierLines: await readTranscript(database, episode),
    isDeterministic: agent.kind === 'built-in',
    async transcribe(line) {
      const halt = await store.transcribe(line);
      if (halt) cancel.abort(halt.reason);
    },
    log: (text) => store.log(text),
  });
  return { outcome: replayed(outcome, store.lines), quotaExhausted };
}

export async function attempt(job: AttemptJob): Promise<AttemptResult> {
  const cancel = new AbortController();
  const database = workerDatabase(job.url, 1);
  job.port.once('message', (reason: unknown) => cancel.abort(reason));
  try {
    return await play(database, job, cancel);
  } finally {
    job.port.close();
    await database.close();
  }
}
