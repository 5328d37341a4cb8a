// Registers and resumes served campaigns, on this service's own corpus and registry.
import { randomUUID } from 'node:crypto';
import { selectIds, type Suites, type Task } from '#catalog';
import { Problem, type CampaignRequest, type ResumeRequest } from '#client';
import { foldResults, isResumable, playingMilliseconds, prepareAgent, queueOf } from '#evaluation';
import {
  agentName,
  registrationOf,
  resumedEvent,
  standardSuitesOf,
  namesOf,
  withheld,
} from '#evaluation';
import type { AgentSpec, Budgets, ProtectedInstance, StandardSuite } from '#evaluation';
import { installQueue, LockedCampaign, readCampaignRow, readHistory } from '#postgres';
import { registerServed, type Database } from '#postgres';
import { episodeIdOf } from '#projections/operator';
import { InputError } from '#protocol';
import { issueEvery, type Registry } from '#validation';
import type { Worlds } from '../episodes/worlds.js';
import { CAMPAIGN_LIMITS } from './limits.js';

const USUAL_SEEDS = [1, 2, 3, 4];

function queuesOf(tasks: readonly Task[], agent: AgentSpec) {
  return Object.fromEntries(tasks.map((task) => [task.id, queueOf(task, agent)]));
}

function requireCountable(agent: AgentSpec, { turnLimit }: Partial<Budgets> = {}): void {
  if (agent.kind !== 'remote' || !turnLimit) return;
  throw new InputError(
    "A remote agent's turns are counted for each case, and not for its campaign. Use --turn-limit.",
  );
}

function requireDiscreet({ label = '', agent }: CampaignRequest, tasks: readonly Task[]): void {
  const shown = `${label} ${agentName(agent).replace(/^[^:]*/, '')}`;
  if (withheld(shown, namesOf(tasks)) === shown) return;
  throw new InputError(
    "Viewers see a campaign's label and its agent's name, so neither may name a protected task, its company or its family.",
  );
}

export class Registrar {
  readonly standardSuites: StandardSuite[];
  private readonly suites: Suites;
  private hasQueue = false;

  constructor(
    private readonly database: Database,
    private readonly worlds: Worlds,
    suites: Suites,
  ) {
    // A service may hold other tasks than its corpus lists, and then has only their suites.
    const all = worlds.tasks.map(({ id }) => id);
    const whole = Object.entries(suites).filter(([, ids]) => ids.every((id) => all.includes(id)));
    this.suites = { ...Object.fromEntries(whole), all };
    this.standardSuites = standardSuitesOf({ suites: this.suites, task: (id) => this.task(id) });
  }

  async register(request: CampaignRequest): Promise<string> {
    const { agent, repeats = 1, label = null, seeds = USUAL_SEEDS } = request;
    if (request.protected && request.seeds) {
      throw new InputError('Protected instances have their own seeds. Leave out the seeds.');
    }
    const tasks = selectIds(request.tasks, this.suites).map((id) => this.task(id));
    const queues = queuesOf(tasks, agent);
    requireCountable(agent, request.campaignBudgets);
    // Any other agent needs something of a worker's machine, and is left to that.
    if (agent.kind === 'built-in') await prepareAgent(agent, tasks);
    if (request.protected) requireDiscreet(request, tasks);
    else for (const { id } of tasks) this.worlds.development(id, 1);

    const issued = request.protected
      ? await issueEvery(this.heldRegistry(), tasks, (id) => this.issue(id))
      : [];
    const cases = repeats * (request.protected ? issued.length : tasks.length * seeds.length);
    if (cases > CAMPAIGN_LIMITS.cases) {
      throw new InputError(
        `That is ${cases} cases, and a served campaign holds ${CAMPAIGN_LIMITS.cases}. Choose fewer seeds or repeats.`,
      );
    }
    await this.prepareQueue(agent);
    const registration = registrationOf({
      ...{ ...request, tasks, repeats, label },
      seeds: request.protected ? { protected: issued } : seeds,
    });
    if (request.protected) this.heldRegistry().recordCampaign(registration);
    const id = randomUUID();
    await this.database.transaction((sql) =>
      registerServed(sql, {
        ...{ id, registration, issued, queues, suites: this.standardSuites },
        episodeOf: (key) => episodeIdOf(id, key),
      }),
    );
    return id;
  }

  /** Does nothing to a campaign that is playing or has no case left, unless asked to change it. */
  async resume(id: string, request: ResumeRequest): Promise<void> {
    // Read while it is at rest, so that a longer log below can only mean another resume.
    const history = await LockedCampaign.change(this.database, id, async (campaign) => {
      if (campaign.isPlaying && (campaign.halt || Object.keys(request.campaignBudgets ?? {})[0])) {
        const state = campaign.halt
          ? 'has not yet stopped. Try again'
          : 'is playing. Cancel it first';
        throw new Problem(409, 'playing', `The campaign ${state}.`);
      }
      return campaign.isPlaying ? null : await readHistory(campaign.sql, id);
    });
    if (!history) return;
    const { agent, tasks: registered } = history.registration;
    const waiting = foldResults(history).filter(isResumable);
    if (waiting.length === 0) return;
    requireCountable(agent, request.campaignBudgets);
    const tasks = this.worlds.tasks.filter((task) => registered.some((one) => one.id === task.id));
    // Each is issued anew, since it may have been retired meanwhile.
    const issued: ProtectedInstance[] = [];
    for (const instance of new Set(waiting.flatMap((each) => each.instance ?? []))) {
      issued.push(await this.issue(instance));
    }
    const event = resumedEvent(history, { ...request, tasks, issued });
    await this.prepareQueue(agent);
    await LockedCampaign.change(this.database, id, async (campaign) => {
      if ((await readCampaignRow(campaign.sql, id)).length > history.events.length + 1) {
        throw new Problem(409, 'playing', 'Another request has just resumed the campaign.');
      }
      await campaign.append(event);
      const played = playingMilliseconds(history);
      await campaign.begin(event.campaignBudgets, played, queuesOf(tasks, agent));
    });
  }

  private task(id: string): Task {
    const task = this.worlds.tasks.find((one) => one.id === id);
    if (!task) throw new Error(`A suite names ${id}, which the corpus does not hold.`);
    return task;
  }

  private async prepareQueue({ kind }: AgentSpec): Promise<void> {
    if (this.hasQueue || kind === 'remote') return;
    await installQueue(this.database.url);
    this.hasQueue = true;
  }

  private async issue(id: string): Promise<ProtectedInstance> {
    const { task, seed } = await this.worlds.issue(id);
    return { id, task: task.id, seed };
  }

  private heldRegistry(): Registry {
    if (!this.worlds.registry) {
      throw new InputError(
        'This service holds no protected instances. Start it with --registry and --trust.',
      );
    }
    return this.worlds.registry;
  }
}
