// The protected instances that `--registry` and `--trust` give to `run` and `resume`.
import type { Task } from '#catalog';
import type { ProtectedInstance, Registration } from '#evaluation';
import { readPublicKey } from '#integrity';
import { InputError } from '#protocol';

export interface RegistryOptions {
  registry?: string;
  trust?: string[];
  dryRun?: boolean;
}

export function namesRegistry({ registry, trust }: RegistryOptions): boolean {
  return registry !== undefined || trust !== undefined;
}

async function issuer(tasks: readonly Task[], options: RegistryOptions) {
  if (options.registry === undefined || options.trust === undefined) {
    throw new InputError(
      'Protected instances need both --registry DIR and --trust KEYFILE, and --corpus for their tasks.',
    );
  }
  const { checkIssuance, Registry } = await import('#validation');
  const registry = new Registry(options.registry);
  const trust = { tasks, trustedKeys: options.trust.map(readPublicKey) };
  return {
    registry,
    /** A dry run makes the checks, and records no issue. */
    issue: async (id: string): Promise<ProtectedInstance> => {
      const { spec, seed } = options.dryRun
        ? checkIssuance(registry.held(id), trust).instance
        : await registry.issue(id, trust);
      return { id, task: spec.task.id, seed };
    },
  };
}

/** Every instance of these tasks that is certified under these rules, and not retired. */
export async function issueAll(
  tasks: readonly Task[],
  options: RegistryOptions,
): Promise<ProtectedInstance[]> {
  const { registry, issue } = await issuer(tasks, options);
  const { issueEvery } = await import('#validation');
  return issueEvery(registry, tasks, issue);
}

export async function issueAgain(
  ids: Iterable<string>,
  tasks: readonly Task[],
  options: RegistryOptions,
): Promise<ProtectedInstance[]> {
  const { issue } = await issuer(tasks, options);
  const issued: ProtectedInstance[] = [];
  for (const id of ids) issued.push(await issue(id));
  return issued;
}

export async function retirementCheck({ registry }: RegistryOptions) {
  if (registry === undefined) return undefined;
  const { Registry } = await import('#validation');
  return (id: string) => new Registry(registry).isRetired(id);
}

/** `submit` signs a protected campaign only as it was recorded here. */
export async function recordCampaign(
  registration: Registration,
  { registry }: RegistryOptions,
): Promise<void> {
  if (registry === undefined) return;
  const { Registry } = await import('#validation');
  new Registry(registry).recordCampaign(registration);
}
