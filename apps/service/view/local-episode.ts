// One case's episode, as its campaign's folder holds it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { CampaignListing, CaseState, EpisodeSummary } from '#client';
import {
  attemptFolder,
  JOURNAL_FILE,
  scoreOf,
  TRANSCRIPT_FILE,
  type CaseResult,
} from '#evaluation';
import { count } from '#protocol';
import { FileEnds, stampOf } from './file-ends.js';

const commits = new FileEnds(z.object({ kind: z.literal('commit'), revision: count, day: count }));
const calls = new FileEnds(z.object({ type: z.literal('call'), turn: count }));

export class LocalEpisode {
  constructor(
    readonly id: string,
    readonly createdAt: string,
    readonly campaign: CampaignListing & { dir: string },
    /** As a viewer may see it. */
    readonly state: CaseState,
    private readonly result: CaseResult,
  ) {}

  /** What the campaign's log says of its seal. */
  get sealed() {
    return this.result.counted?.outcome?.sealed ?? null;
  }

  get status(): EpisodeSummary['status'] {
    return this.sealed ? 'sealed' : 'open';
  }

  get journalPath(): string {
    return join(this.folder(), JOURNAL_FILE);
  }

  get transcriptPath(): string {
    return join(this.folder(), TRANSCRIPT_FILE);
  }

  /** Differs whenever a viewer should read the episode again. */
  mark(): string {
    const { status } = this.state;
    const files = status === 'running' ? [this.journalPath, this.transcriptPath] : [];
    return [status, this.result.attempts.length, ...files.map(stampOf)].join();
  }

  async turns(): Promise<number> {
    return (await calls.last(this.transcriptPath))?.turn ?? 0;
  }

  async summary(): Promise<EpisodeSummary> {
    const { id, createdAt, campaign, status, sealed } = this;
    const { task, seed, instance, horizonDays } = this.state;
    const { revision = 0, day = 0 } = (await commits.last(this.journalPath)) ?? {};
    const assessment = sealed?.assessment;
    const world = {
      day: assessment?.days ?? day,
      ending: assessment?.ending ?? null,
      valueCents: assessment?.valueCents ?? null,
    };
    return {
      ...{ id, createdAt, agent: campaign.name, campaign: campaign.id },
      ...{ instances: campaign.instances, instance, task, seed, horizonDays, status, revision },
      ...(campaign.instances === 'protected'
        ? { day: null, ending: null, valueCents: null }
        : world),
      passed: assessment?.passed ?? null,
      score: sealed && scoreOf(sealed.assessment),
      journalHash: sealed?.journalHash ?? null,
    };
  }

  /** An attempt is logged before it has a folder, and until then the one before holds the episode. */
  private folder(): string {
    const of = (attempt: number) => join(this.campaign.dir, attemptFolder(this.result, attempt));
    const counted = of(this.result.counted?.number ?? 1);
    if (this.sealed) return counted;
    const folders = this.result.attempts.map(({ number }) => of(number));
    return folders.findLast((folder) => existsSync(join(folder, JOURNAL_FILE))) ?? counted;
  }
}
