// The instances that this service can open: its corpus's tasks, and a registry's protected ones.
import type { KeyObject } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Task } from '#catalog';
import { Problem } from '#client';
import type { Baselines, Seed } from '#records';
import { Registry } from '#validation';
import type { Threads } from '../threads/threads.js';

const BASELINES_KEPT = 10_000;

export interface Protection {
  registry: string;
  trustedKeys: readonly KeyObject[];
}

export interface ChosenInstance {
  task: Task;
  seed: Seed;
  /** The opaque id, if it is protected. */
  instance?: string;
}

export class Worlds {
  readonly registry: Registry | undefined;
  private readonly baselines = new LRUCache<string, Promise<Baselines>>({ max: BASELINES_KEPT });

  constructor(
    /** Protected ones too, so this list is for no viewer. */
    readonly tasks: readonly Task[],
    private readonly threads: Threads,
    private readonly protection?: Protection,
  ) {
    this.registry = protection && new Registry(protection.registry);
  }

  /** The tasks whose company backs no protected instance. The registry can grow, so it is asked again. */
  developmentTasks(): readonly Task[] {
    const registered = this.registry?.registeredTasks();
    if (!registered) return this.tasks;
    const hidden = this.tasks.filter(({ id }) => registered.has(id)).map(({ company }) => company);
    return this.tasks.filter(({ company }) => !hidden.includes(company));
  }

  development(id: string, seed: number): ChosenInstance {
    const tasks = this.developmentTasks();
    const task = tasks.find((one) => one.id === id);
    if (task) return { task, seed };
    if (this.tasks.some((one) => one.id === id)) {
      const detail =
        'This company backs protected instances, and a development episode would show its world.';
      throw new Problem(422, 'protected-world', detail);
    }
    const choices = tasks.map((one) => one.id).join(', ') || 'none';
    throw new Problem(422, 'unknown-task', `There is no such task. Tasks: ${choices}.`, {
      field: 'task',
    });
  }

  async issue(id: string): Promise<ChosenInstance> {
    if (!this.protection) {
      const detail =
        'This service holds no protected instances. Start it with --registry and --trust.';
      throw new Problem(422, 'no-registry', detail);
    }
    const issued = await this.threads.run('issue', { ...this.protection, tasks: this.tasks, id });
    if (issued.refused !== undefined) throw new Problem(422, issued.refused, issued.message);
    const task = this.tasks.find(({ taskHash }) => taskHash === issued.taskHash);
    if (!task) throw new Error('An instance was issued for a task that the corpus does not hold.');
    return { task, seed: issued.seed, instance: id };
  }

  /** The first lines of an episode's journal. */
  async opening({ task, seed }: ChosenInstance): Promise<string[]> {
    const key = `${task.taskHash}/${seed}`;
    const measuring = this.baselines.get(key) ?? this.threads.run('baselines', { task, seed });
    this.baselines.set(key, measuring);
    measuring.catch(() => this.baselines.delete(key));
    return this.threads.run('open', { task, seed, baselines: await measuring });
  }
}
