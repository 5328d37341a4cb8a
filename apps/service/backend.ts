// All that the two listeners share, made once.
import type { KeyObject } from 'node:crypto';
import type { Logger } from 'pino';
import { ReplaySubject } from 'rxjs';
import type { Task } from '#catalog';
import { Database, ServedEpisodes, Tokens } from '#postgres';
import { operatorAdmissions, operatorCampaigns, operatorEpisodes } from '#projections/operator';
import { publicViews, readViews } from '#projections/public';
import { Relay, type RelayOptions } from '#projections/relay';
import { witnesses } from '#projections/witness';
import { Campaigns } from './campaigns/campaigns.js';
import { Importer } from './campaigns/importer.js';
import { Registrar } from './campaigns/registrar.js';
import { RemoteSeats } from './campaigns/remote-seats.js';
import { StoredCampaigns } from './campaigns/stored-campaigns.js';
import { Metrics } from './control/metrics.js';
import { Sealer } from './episodes/sealer.js';
import { Worlds, type Protection } from './episodes/worlds.js';
import { Faults } from './faults.js';
import { History } from './history/history.js';
import { StoredHistory } from './history/stored-history.js';
import { Authenticator } from './http/access.js';
import { Health } from './http/health.controller.js';
import { shared } from './http/sharing.js';
import { Projectors } from './projections/projectors.js';
import { Reviews } from './review/reviews.js';
import { Abilities } from './session/session.module.js';
import { DatabaseHealth, StoredTokens } from './stored-access.js';
import { protectedCompanies } from './tasks/protected-companies.js';
import { ShownTasks, type CorpusNotes } from './tasks/shown-tasks.js';
import { Threads } from './threads/threads.js';
import { TrustedKeys } from './trusted-keys.js';

const CONNECTIONS = { requests: 16, projections: 5 };

export interface BackendOptions {
  tasks: readonly Task[];
  corpus: CorpusNotes;
  protection?: Protection | undefined;
  /** Whose signatures count. By default, those that may certify protected instances. */
  trustedKeys?: readonly KeyObject[] | undefined;
  relay?: RelayOptions | undefined;
  log: Logger;
}

export function makeBackend(url: string, options: BackendOptions) {
  const database = new Database(url, CONNECTIONS.requests);
  const projecting = new Database(url, CONNECTIONS.projections);
  const faults = new Faults(options.log);
  const threads = new Threads();
  const tokens = new Tokens(database);
  const episodes = new ServedEpisodes(database, readViews);
  const sealer = new Sealer(episodes, threads);
  const relay =
    options.relay && new Relay(url, options.relay, (error) => faults.report('The relay', error));
  const campaigns = operatorCampaigns((stored) => threads.run('foldCampaign', stored));
  const projectors = new Projectors(
    projecting,
    [publicViews, operatorEpisodes, campaigns, operatorAdmissions, witnesses],
    faults,
    relay && [relay.projector],
  );
  const metrics = new Metrics(database, projectors, faults);
  const stopping = new ReplaySubject<void>();
  const history = new StoredHistory(database, projectors.of(operatorEpisodes), stopping);
  const worlds = new Worlds(options.tasks, threads, options.protection);
  const shownTasks = new ShownTasks(worlds, options.corpus, (hashes) =>
    protectedCompanies(database, hashes),
  );
  const reviews = new Reviews(history, options.tasks);
  stopping.subscribe(() => void reviews.close());
  stopping.subscribe(() => relay?.windDown());
  const registrar = new Registrar(database, worlds, options.corpus.suites);
  const seats = new RemoteSeats(database, worlds, episodes, threads);
  const trusted = new TrustedKeys(options.trustedKeys ?? options.protection?.trustedKeys);
  const importer = new Importer(url, worlds, trusted, registrar.standardSuites);

  // Last, since nothing before it holds a connection. It also tells another process that a private
  // cluster is in use.
  history.changes.subscribe();

  const parts = [
    shared(Abilities, new Abilities({ canPlay: true })),
    shared(Authenticator, new StoredTokens(database)),
    shared(Campaigns, new StoredCampaigns(database, projectors.of(campaigns))),
    shared(Database, database),
    shared(Faults, faults),
    shared(Health, new DatabaseHealth(database)),
    shared(History, history),
    shared(Importer, importer),
    shared(Metrics, metrics),
    shared(Projectors, projectors),
    shared(Registrar, registrar),
    shared(RemoteSeats, seats),
    shared(Reviews, reviews),
    shared(Sealer, sealer),
    shared(ServedEpisodes, episodes),
    shared(ShownTasks, shownTasks),
    shared(Threads, threads),
    shared(TrustedKeys, trusted),
    shared(Worlds, worlds),
  ];
  const close = () =>
    Promise.all([
      threads.close(),
      importer.close(),
      reviews.close(),
      database.close(),
      projecting.close(),
      relay?.close(),
    ]);
  return {
    parts,
    database,
    faults,
    metrics,
    projectors,
    sealer,
    seats,
    stopping,
    tokens,
    worlds,
    close,
  };
}

export type Backend = ReturnType<typeof makeBackend>;
