// Signing in, empty pages, and a page that keeps up with its service, through a restart too.
import { pino } from 'pino';
import type { Page } from 'playwright-core';
import { PlayerClient } from '#client';
import { playCampaign, registerCampaign } from '#evaluation';
import { startView } from '../../apps/service/index.js';
import { campaignsOf, IDLE } from '../../apps/service/testing/test-campaigns.js';
import type { TestService } from '../../apps/service/testing/test-service.js';
import { scratchFolder } from '../testing/scratch-folder.js';
import { expectUsable, main, newTab, rowOf, shows } from './testing/browser.js';
import { SLOW_MILLISECONDS, withBrowser } from './testing/browser.js';
import { corpus, crisisService, MARKUP, TASK } from './testing/crisis-service.js';

withBrowser('the dashboard, while things change', () => {
  let service: TestService;
  let page: Page;

  const banner = () => page.getByRole('banner');
  const panel = () => page.getByRole('region', { name: 'The scrubbed day' }).getByRole('heading');

  async function signIn(token: string): Promise<void> {
    await page.getByLabel('Viewer or control token').fill(token);
    await page.keyboard.press('Enter');
  }

  beforeAll(async () => {
    service = await crisisService();
    page = await newTab(service.controlUrl);
  }, SLOW_MILLISECONDS);

  test('the page is served under a policy that names only its own two listeners', async () => {
    const { status, headers } = await fetch(`${service.controlUrl}/episodes/any?tab=review`);
    expect([status, headers.get('cache-control')]).toEqual([200, 'no-store']);
    const policy = headers.get('content-security-policy');
    expect(policy).toContain(`default-src 'none'; script-src 'self';`);
    expect(policy).toContain(`connect-src 'self' ${service.playerUrl};`);
    expect(policy).not.toMatch(/unsafe|\*/);
    const absent = [
      `${service.playerUrl}/`,
      ...['v1/nothing', 'assets/nothing.js'].map((path) => `${service.controlUrl}/${path}`),
    ];
    for (const url of absent) expect((await fetch(url)).status).toBe(404);
  });

  test('a token is asked for, refused if unknown, kept over a reload, and forgotten on signing out', async () => {
    await page.goto('/runs');
    await signIn('not-a-token');
    await shows(page.getByRole('alert'), 'does not know that token');
    await expectUsable(page);
    await signIn(` ${service.viewerToken} `);
    await shows(main(page), 'No campaigns yet');
    await page.reload();
    await shows(main(page), 'No campaigns yet');
    await page.getByRole('button', { name: 'Sign out' }).click();
    // A printed link escapes whatever an address cannot hold.
    const escaped = Buffer.from(service.viewerToken).toString('hex').replace(/../g, '%$&');
    await signIn(`${service.controlUrl}/#token=${escaped}`);
    await shows(main(page), 'No campaigns yet');
    await page.getByRole('button', { name: 'Sign out' }).click();
    await shows(main(page), 'Sign in to worldseq');
    expect(await page.evaluate('localStorage.length')).toBe(0);
  });

  test('a link signs in, and its token leaves the address at once', async () => {
    // First into the page that is already there, then as a new page.
    for (const path of ['/runs', '/compare?first=']) {
      await page.goto(`${path}#token=${service.viewerToken}`);
      await shows(banner(), 'Live');
      expect(page.url()).toBe(service.controlUrl + path);
    }
    await shows(main(page), 'It takes two campaigns');
    await page.getByRole('link', { name: 'Leaderboard' }).click();
    await shows(main(page), 'Nothing is ranked yet');
  });

  test("the reader's theme overrides the system's, and is kept", async () => {
    const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
    const light = await background();
    await page.emulateMedia({ colorScheme: 'dark' });
    const dark = await background();
    await page.emulateMedia({ colorScheme: 'light' });
    await page.getByRole('button', { name: 'Switch to dark' }).click();
    await page.reload();
    await page.getByRole('button', { name: 'Theme: dark' }).waitFor();
    expect([dark === light, await background()]).toEqual([false, dark]);
    for (const next of ['light', 'system'])
      await page.getByRole('button', { name: `Switch to ${next}` }).click();
  });

  test('a campaign shows its progress, a stale heartbeat, and why its cases were not launched', async () => {
    const { control, register } = campaignsOf(service);
    const id = await register({
      tasks: [TASK],
      seeds: [1, 2],
      agent: { kind: 'remote', name: 'far away' },
    });
    await page.goto(`/campaigns/${id}`);
    await shows(rowOf(page, 'Cases not passed', 'seed 1'), 'Unlaunched', 'Waiting its turn');

    const seat = await control.seat(id);
    await new PlayerClient({ url: seat?.url ?? '', token: seat?.playerToken ?? '' }).call(
      'advance',
      { days: 3 },
    );
    await page.getByRole('link', { name: 'seed 1: running, day 3' }).waitFor();
    await service.database.query(
      `insert into core.case_heartbeats values ($1, 'a lost worker', now() - interval '10 minutes')
      on conflict (episode_id) do update set worker = excluded.worker, at = excluded.at`,
      [seat?.id],
    );
    await shows(
      rowOf(page, 'Cases not passed', 'seed 1'),
      'Stale',
      '10 min ago, from a lost worker',
    );
    await expectUsable(page);

    await control.cancel(id);
    await shows(rowOf(page, 'Cases not passed', 'seed 2'), 'Unlaunched', 'it was interrupted');
  });

  test(
    'an open episode is followed until a day is chosen, and what a restart hid is caught up',
    async () => {
      await page.goto('/runs?tab=episodes');
      await shows(banner(), 'Live');
      const { id, player, playerToken } = await service.openEpisode({ task: TASK, agent: MARKUP });
      await rowOf(page, 'Episodes', MARKUP).getByRole('link').click();
      await shows(panel(), /^Day 0 /);
      // There is none yet, so this chooses no day.
      await page.getByRole('button', { name: 'Next decision' }).click({ force: true });
      await player.call('advance', { days: 2 });
      await shows(panel(), /^Day 2 /);

      await page.getByRole('button', { name: 'Previous decision' }).click();
      await player.call('advance', { days: 2 });
      await shows(main(page), '4 of 60', MARKUP);
      await shows(panel(), /^Day 0 /);
      expect(await main(page).locator('img, b').count()).toBe(0);
      await page.getByRole('button', { name: 'Follow' }).click();
      await shows(panel(), /^Day 4 /);

      const { databaseUrl: url, controlUrl, controlToken, viewerToken } = service;
      await service.stop();
      await shows(banner(), 'Reconnecting', 'may be out of date');
      await shows(panel(), /^Day 4 /);
      const elsewhere = await crisisService({ url, controlToken, viewerToken });
      await new PlayerClient({ url: elsewhere.playerUrl, token: playerToken }).call('advance', {
        days: 2,
      });
      await elsewhere.viewer.rollout(id);
      await elsewhere.stop();
      const controlPort = Number(new URL(controlUrl).port);
      service = await crisisService({ url, controlToken, viewerToken, controlPort });
      await shows(banner(), 'Live');
      await shows(panel(), /^Day 6 /);

      await service.control.closeEpisode(id);
      await shows(main(page), 'Failed', 'Closed early');
    },
    SLOW_MILLISECONDS,
  );
});

withBrowser('the dashboard, over local folders', () => {
  test('a protected campaign appears as it is played, and shows nothing of its world', async () => {
    const dir = scratchFolder();
    const log = pino({ level: 'silent' });
    const issued = [{ id: 'opaque', task: TASK, seed: 'ab'.repeat(32) }];
    const { tasks } = corpus;
    const plan = { tasks, seeds: { protected: issued }, repeats: 1, agent: IDLE, label: null };
    const campaign = await registerCampaign(plan, dir);
    const view = await startView({ dirs: [dir], corpus, port: 0, log, onSkipped: () => undefined });
    try {
      const page = await newTab(view.url);
      await page.goto(`/runs#token=${view.viewerToken}`);
      await page.getByRole('link', { name: 'idle' }).click();
      await shows(main(page), 'Protected', '0 of 1 finished');
      await playCampaign(campaign, tasks, {
        concurrency: 1,
        cancel: new AbortController().signal,
        issued,
      });
      await shows(rowOf(page, 'Cases not passed', 'opaque'), 'Failed', 'Withheld');
      expect(await page.content()).not.toContain('larkdesk');
      await page.getByRole('link', { name: 'opaque', exact: true }).click();
      await shows(page.getByRole('alert'), 'needs a control token');
      await page.getByRole('link', { name: 'Play' }).click();
      await shows(main(page), 'This server only shows results');
    } finally {
      await view.stop();
    }
  });
});
