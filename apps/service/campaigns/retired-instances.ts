// An instance is retired in the registry, which tells no service and which workers do not hold.
import { retirementOf } from '#evaluation';
import { instancesInPlay, LockedCampaign, type Database } from '#postgres';
import type { Registry } from '#validation';

export async function stopCampaignsOnRetired(
  database: Database,
  registry: Registry,
): Promise<void> {
  for (const { campaign, instance } of await instancesInPlay(database)) {
    if (!registry.isRetired(instance)) continue;
    await LockedCampaign.change(database, campaign, (locked) =>
      locked.stop(retirementOf(instance)),
    );
  }
}
