// Starts both listeners over one database, and stops them without losing a request in flight.
import type { DynamicModule, Type } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { sourceHash } from '#integrity';
import { closingEpisodes, EVALUATOR_ROLE, tendCampaigns } from '#postgres';
import { discardAbandonedImports } from './admissions/abandoned-imports.js';
import { makeBackend, type Backend, type BackendOptions } from './backend.js';
import { stopCampaignsOnRetired } from './campaigns/retired-instances.js';
import { Chores } from './chores.js';
import { Addresses } from './control/addresses.js';
import { ControlModule } from './control/control.module.js';
import { serveDashboard } from './dashboard/serve-dashboard.js';
import { EpisodeEnded } from './episodes/events.js';
import { firstToken } from './first-tokens.js';
import { listen, type Listener, type ListenerOptions } from './http/listener.js';
import { shared, sharing, type Shared } from './http/sharing.js';
import { TURNS_LEFT_HEADER } from './player/player.controller.js';
import { PlayerModule } from './player/player.module.js';
import { withToolPaths } from './player/tool-paths.js';
import { handlerOf } from './projections/handlers.js';
import { openStorage, type Storage, type StorageChoice } from './storage.js';

const LOOPBACK = '127.0.0.1';

export interface ServiceOptions extends BackendOptions {
  storage: StorageChoice;
  playerPort: number;
  controlPort: number;
  playerHost?: string | undefined;
  controlHost?: string | undefined;
  /** The player listener's address behind a proxy. */
  publicPlayerUrl?: string | undefined;
  /** For each token, in ten seconds. */
  requestsAWindow?: number | undefined;
  controlToken?: string | undefined;
  viewerToken?: string | undefined;
}

export interface Service {
  playerUrl: string;
  controlUrl: string;
  controlToken: string;
  viewerToken: string;
  /** Only of a private cluster, which has no password. */
  databaseUrl: string | undefined;
  stop(): Promise<void>;
}

/** A page on the control listener plays through this one. Only a token, never a cookie, lets it in. */
function allowPages(app: NestFastifyApplication): void {
  app.enableCors({ origin: '*', exposedHeaders: [TURNS_LEFT_HEADER], maxAge: 600 });
}

function rootOf(module: Type, { parts, projectors }: Backend, ...more: Shared[]): DynamicModule {
  const providers = projectors.all.map(({ projection }) => handlerOf(projection));
  return { module, imports: [sharing([...parts, ...more])], providers };
}

/** What no request sets off, and what an event would have done, had its process lived. */
function beginChores(
  chores: Chores,
  backend: Backend,
  { cluster }: Storage,
  events: EventBus,
): void {
  chores.repeat('Looking for episodes to seal', async () => {
    const closing = await closingEpisodes(backend.database, sourceHash());
    events.publishAll(closing.map((id) => new EpisodeEnded(id)));
  });
  for (const projector of backend.projectors.all) {
    chores.repeat(`The projection ${projector.projection.name}`, () => projector.sweep());
  }
  chores.repeat('Looking for workers that have gone', () => tendCampaigns(backend.database));
  chores.repeat("Ending remote agents' attempts", () => backend.seats.tend());
  chores.repeat('Discarding abandoned imports', () => discardAbandonedImports(backend.database));
  const { registry } = backend.worlds;
  if (registry) {
    chores.repeat('Looking for retired instances', () =>
      stopCampaignsOnRetired(backend.database, registry),
    );
  }
  if (!cluster) return;
  chores.repeat('Restarting PostgreSQL', () =>
    backend.database.query('select').catch(() => cluster.start()),
  );
}

export async function startService(options: ServiceOptions): Promise<Service> {
  const { log, requestsAWindow, playerHost = LOOPBACK, controlHost = LOOPBACK } = options;
  const storage = await openStorage(options.storage);
  if (!storage.hasRole)
    log.warn(`This login may not create the role ${EVALUATOR_ROLE}, so evaluators have none.`);
  const backend = makeBackend(storage.url, options);
  const chores = new Chores(backend.faults);
  const listeners: Listener[] = [];

  async function open(root: DynamicModule, terms: Omit<ListenerOptions, 'log'>): Promise<Listener> {
    const onAnswered = backend.metrics.answered.bind(backend.metrics, terms.name);
    const listener = await listen(root, { ...terms, log, requestsAWindow, onAnswered });
    listeners.push(listener);
    return listener;
  }

  async function stop(): Promise<void> {
    const idle = chores.stop();
    backend.stopping.next();
    await Promise.all(listeners.map((listener) => listener.close()));
    await backend.sealer.settle();
    await Promise.all([idle, ...backend.projectors.all.map((projector) => projector.stop())]);
    await backend.close();
    await storage.cluster?.stopIfUnused();
  }

  try {
    const player = await open(rootOf(PlayerModule, backend), {
      name: 'player',
      host: playerHost,
      port: options.playerPort,
      prepare: allowPages,
      describe: withToolPaths,
    });
    const addresses = new Addresses({ url: player.url, host: playerHost }, options.publicPlayerUrl);
    const control = await open(rootOf(ControlModule, backend, shared(Addresses, addresses)), {
      name: 'control',
      host: controlHost,
      port: options.controlPort,
      prepare: (app) => serveDashboard(app, addresses),
    });
    const controlToken = await firstToken(backend.tokens, 'control', options.controlToken);
    const viewerToken = await firstToken(backend.tokens, 'viewer', options.viewerToken);
    beginChores(chores, backend, storage, control.app.get(EventBus));
    const urls = { playerUrl: player.url, controlUrl: control.url };
    log.info({ ...urls, sourceHash: sourceHash() }, 'Serving.');
    return { ...urls, controlToken, viewerToken, databaseUrl: storage.cluster?.url(), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
