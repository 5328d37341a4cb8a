// Every page that only reads, in a real browser, against one service with real results.
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import type { CampaignDetail, Rollout } from '#client';
import { admissionsOf } from '../../apps/service/testing/served-admissions.js';
import { campaignsOf, testWorker } from '../../apps/service/testing/test-campaigns.js';
import type { TestService } from '../../apps/service/testing/test-service.js';
import { startStandIn } from '../../libs/agents/model/testing/stand-in.js';
import { admitFew, tinyTask } from '../../libs/validation/admission/testing/tiny-task.js';
import { blundering } from './testing/blundering-model.js';
import { expectUsable, main, newTab, rowOf, shows } from './testing/browser.js';
import { SLOW_MILLISECONDS, tabTo, withBrowser } from './testing/browser.js';
import { corpus, crisisService, dollars, MARKUP, TASK } from './testing/crisis-service.js';

const WITNESS_WORDS = 'only-the-witness-says-this';

withBrowser('the dashboard, over finished campaigns', () => {
  let service: TestService;
  let page: Page;
  let model: CampaignDetail;
  let reference: CampaignDetail;
  let rollout: Rollout;

  const episodePath = () => `/episodes/${rollout.episode.id}`;
  const openTab = (name: string) => page.getByRole('tab', { name }).click();

  async function expectMarkupAsText(): Promise<void> {
    await shows(main(page), MARKUP);
    expect(await main(page).locator('img, b').count()).toBe(0);
  }

  beforeAll(async () => {
    service = await crisisService();
    const { register, until } = campaignsOf(service);
    const standIn = await startStandIn('openai-compatible', blundering);
    const { baseUrl } = standIn;
    const baseUrls = [{ provider: 'openai-compatible', baseUrl }];
    const worker = await testWorker(service, { tasks: corpus.tasks, baseUrls });
    const smoke = { tasks: ['smoke'], seeds: [1, 2, 3, 4] };
    const settings = {
      model: standIn.model,
      baseUrl,
      contextWindowTokens: 128_000,
      prompt: 'Play.',
    };
    const price = { input: 100, output: 100 };
    const ids = [
      await register({ ...smoke, agent: { kind: 'model', ...settings }, label: MARKUP, price }),
      await register({ ...smoke, agent: { kind: 'built-in', name: 'reference' } }),
      await register({ tasks: [TASK], seeds: [1] }),
    ] as const;
    const marked = tinyTask(({ playbook: { rules } }) => rules[0] && (rules[0].id = WITNESS_WORDS));
    await admitFew(marked, {
      service: { client: admissionsOf(service).client },
      observerLimits: { patienceMilliseconds: SLOW_MILLISECONDS },
    });
    model = await until(ids[0], { state: 'complete' });
    reference = await until(ids[1], { state: 'complete' });
    await until(ids[2], { state: 'complete' });
    await Promise.all([worker.stop(), standIn.close()]);
    rollout = await service.viewer.rollout(model.cases[0]?.episode ?? '');
    page = await newTab(service.controlUrl);
  }, SLOW_MILLISECONDS);

  test('the first page, with its chart, needs under 300 KB of gzipped script', async () => {
    const scripts: Promise<Buffer>[] = [];
    const names: string[] = [];
    page.on('response', (response) => {
      if (response.request().resourceType() !== 'script') return;
      names.push(`${response.url()} ${response.headers()['content-encoding']}`);
      scripts.push(response.body());
    });
    await page.goto(`/#token=${service.viewerToken}`);
    await page.getByRole('img', { name: 'Score against cost' }).locator('svg').waitFor();
    page.removeAllListeners('response');
    const bytes = (await Promise.all(scripts)).reduce(
      (sum, body) => sum + gzipSync(body).length,
      0,
    );
    expect(bytes).toBeGreaterThan(100_000);
    expect(bytes).toBeLessThan(300_000);
    expect(names.filter((name) => /play|game/.test(name) || !name.endsWith(' gzip'))).toEqual([]);
  });

  test('the leaderboard ranks with intervals, beside both baselines, and says what it leaves out', async () => {
    const row = rowOf(page, 'Ranking', model.name);
    await shows(row, /^2/, 'Metered', model.assurance, 'unverified', '0% to 60%', '$0.66');
    expect(await row.locator('[data-interval]').count()).toBe(2);
    await shows(rowOf(page, 'Ranking', 'Baseline: a scripted'), '100%', '1.00');
    await shows(rowOf(page, 'Ranking', 'Baseline: changes nothing'), '0.00');
    await shows(page.getByRole('heading', { name: 'metered track' }), 'Development');
    await shows(
      page.getByRole('img', { name: 'Score against cost' }).locator('.recharts-scatter'),
      model.name,
    );
    await shows(rowOf(page, 'Not ranked', 'not the standard ones'), 'reference passes 100%');
    await expectMarkupAsText();
    await expectUsable(page);
  });

  test('the history leads to a campaign, which gives each failure its reason', async () => {
    await page.getByRole('link', { name: 'Runs' }).click();
    await shows(rowOf(page, 'Campaigns', model.name), '4 of 4', 'Complete', 'Development');
    await expectMarkupAsText();
    await expectUsable(page);
    await page.getByRole('link', { name: model.name }).click();
    await shows(rowOf(page, 'Cases not passed', 'seed 3'), 'Failed', '90% of the value');
    expect(await page.getByRole('link', { name: /, seed \d: failed, 0\.00$/ }).count()).toBe(4);
    await expectMarkupAsText();
    await expectUsable(page);
  });

  test('a filter of episodes survives a reload', async () => {
    await page.goto('/runs?tab=episodes');
    await page.getByLabel('Agent').fill('idle');
    await page.keyboard.press('Enter');
    await page.reload();
    await shows(rowOf(page, 'Episodes', 'idle'), `${TASK}, seed 1`, 'Development');
    expect(await rowOf(page, 'Episodes', TASK).count()).toBe(1);
    await expectUsable(page);
    await page.getByLabel('Agent').fill('100%25 & nobody');
    await page.keyboard.press('Enter');
    await shows(main(page), 'No episode matches');
    expect(await page.locator(':focus').inputValue()).toBe('100%25 & nobody');
    await page.goBack();
    await shows(rowOf(page, 'Episodes', 'idle'), TASK);
    expect(await page.getByLabel('Agent').inputValue()).toBe('idle');
  });

  test('the keyboard alone goes from the first page to a scrubbed day, which survives a reload', async () => {
    const enter = async (role: 'link' | 'button', name: string | RegExp) => {
      await tabTo(page.getByRole(role, { name }));
      await page.keyboard.press('Enter');
    };
    await page.goto('/');
    await enter('link', 'Skip to content');
    await enter('link', model.name);
    await enter('link', /seed 1: failed/);
    await tabTo(page.getByRole('slider', { name: 'Day' }));
    for (const key of ['Home', 'PageUp', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
    await page.waitForURL(`${episodePath()}?day=8`);
    await page.reload();
    await shows(
      page.getByRole('region', { name: 'Timeline' }),
      `Cash${dollars(rollout.days[8]?.cashCents)}`,
    );
    const panel = page.getByRole('region', { name: 'The scrubbed day' });
    await shows(panel, 'Day 8', 'Mar 8, 2027', 'What it knew on day 5');
    await enter('button', 'Previous decision');
    await page.waitForURL(`${episodePath()}?day=5`);
    await shows(
      panel,
      'Set price',
      'seat price $1.50',
      'It readretention',
      `Because ${MARKUP}`,
      `Thinking of ${MARKUP}`,
    );
    await expectMarkupAsText();
    await expectUsable(page);
  });

  test('the charts are drawn, and a click on them goes to the day under it', async () => {
    const plot = page.locator('[data-plot]');
    const [box, line] = await Promise.all([
      plot.boundingBox(),
      page.locator('[data-chart=cashCents] .recharts-area-curve').boundingBox(),
    ]);
    // The line fills the same span as the scrubber, or a day would be shown in the wrong place.
    expect(Math.abs((line?.x ?? 0) - (box?.x ?? NaN))).toBeLessThan(5);
    expect(Math.abs((line?.width ?? 0) - (box?.width ?? NaN))).toBeLessThan(10);
    await plot.click({ position: { x: (box?.width ?? 0) * 0.75, y: 40 } });
    await page.waitForURL(`${episodePath()}?day=45`);
  });

  test("the review's costliest decision is the blunder, measured against the reference", async () => {
    await tabTo(page.getByRole('tab', { name: 'Timeline' }));
    for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key, { delay: 50 });
    await page.waitForURL(/tab=review/);
    const costliest = page
      .getByRole('list', { name: 'Costliest decisions' })
      .locator('> li')
      .first();
    await shows(costliest, 'Day 5: committed', 'seat price $1.50', /^−\$/);
    await shows(page.getByRole('note'), 'measured against the reference, on this one seed');
    await expectMarkupAsText();
    await expectUsable(page);
  });

  test("a rollout's goals, statements, transcript and verifiers", async () => {
    await openTab('Goals');
    await shows(page.getByRole('listitem').filter({ hasText: '90% of the value' }), 'Missed');
    await shows(
      page.getByRole('tabpanel'),
      `The reference${dollars(rollout.result?.referenceCents)}`,
    );
    await expectUsable(page);
    await openTab('Statements');
    await shows(
      rowOf(page, 'Profit and loss', 'Revenue'),
      dollars(rollout.statements[0]?.revenueCents),
    );
    await expectUsable(page);
    await openTab('Verifiers');
    await shows(main(page), '9 of 9 checks hold', rollout.episode.journalHash ?? '?');
    expect(await page.getByRole('button', { name: 'Replay and verify' }).count()).toBe(0);
    await openTab('Transcript');
    await shows(main(page), '6 calls, 1 refused. Tokens: 6,000 input, 480 output, 120 reasoning.');
    await page.getByRole('button', { name: 'JSON' }).nth(3).click();
    await shows(page.getByRole('group', { name: 'Input of turn 4' }), '"seatPriceCents": 150');
    await expectMarkupAsText();
    await expectUsable(page);
    await page.getByLabel('Lines to show').selectOption('refusals');
    await page.reload();
    await shows(page.getByRole('tabpanel'), 'Refused.', 'no-such-plan');
    expect(await page.getByRole('button', { name: 'JSON' }).count()).toBe(1);
  });

  test('two campaigns are paired, and two plays are overlaid from where they part', async () => {
    await page.getByRole('navigation').getByRole('link', { name: 'Compare' }).click();
    await page.getByLabel('First campaign').selectOption(reference.id);
    await page.getByLabel('Second campaign').selectOption(model.id);
    await shows(
      main(page),
      'first minus second+1.00',
      '+100 points',
      '4 · 0 · 0',
      'Not significant',
    );
    await page.getByRole('button', { name: `Overlay ${TASK}, seed 3` }).click();
    await page.reload();
    await shows(page.locator('#overlay'), `${TASK}, seed 3`, 'Development');
    // The model's refused commitment on day 0 changed nothing, so it is not where they part.
    await shows(
      page.getByRole('region', { name: 'Where they part' }),
      'first part on day 5',
      'It committed to nothing',
      'seat price $1.50',
    );
    await page.locator('[data-chart=mrrCents] .recharts-area-curve').nth(1).waitFor();
    await expectUsable(page);

    await page.goto(`/compare?a=${rollout.episode.id}`);
    await page.getByLabel('Second episode').selectOption(reference.cases[0]?.episode ?? '');
    await shows(main(page), 'first part on day 5');
    await page.goto(`/compare?a=${rollout.episode.id}&b=${reference.cases[1]?.episode}`);
    await shows(main(page), 'different instances');
  });

  test('a task has its briefing, sources and admission, and nothing of a witness', async () => {
    const answers: Promise<string>[] = [];
    await page.goto('/tasks?search=LARK');
    page.on('response', (response) => {
      if (/admission/.test(response.url())) answers.push(response.text());
    });
    await shows(rowOf(page, 'Tasks', TASK), 'Crisis');
    await expectUsable(page);
    await page.getByRole('link', { name: 'Customers are leaving' }).click();
    await shows(main(page), 'Development', 'has heard three stories', 'Switch processor');
    await expectUsable(page);
    await openTab('Sources');
    await shows(page.getByRole('heading', { name: 'Authored hypotheses' }), 'Authored');
    await openTab('Admission');
    await shows(main(page), 'Inconclusive', 'Feasible', 'Admission rollout', 'The board asks why');
    await shows(rowOf(page, 'Controls', /^idle/), '0 of 1');
    await shows(rowOf(page, 'Sensitivity', '$'), 'Yes');
    await expectUsable(page);
    // None ships with this corpus, so an address that asks for it still gets the service's.
    await page.evaluate("history.replaceState(null, '', `${location.href}&from=corpus`)");
    await page.getByRole('link', { name: 'All of this admission' }).click();
    await shows(
      main(page),
      'Admission of 1 task',
      'Certified instances1 of 1',
      'The board asks why',
    );
    page.removeAllListeners('response');
    const read = (await Promise.all(answers)).join();
    expect([read.includes('The board asks why'), read.includes(WITNESS_WORDS)]).toEqual([
      true,
      false,
    ]);
    await page.reload();
    await page.getByRole('link', { name: 'Admissions' }).click();
    await shows(rowOf(page, 'Admissions', '1 task'), 'Judged', 'Development');
  });

  test('a viewer is told what playing needs, and a wrong address what is wrong', async () => {
    await page.getByRole('link', { name: 'Play' }).click();
    await shows(main(page), 'Playing needs a control token');
    await page.goto('/episodes/nothing');
    await shows(page.getByRole('alert'), 'Cannot show this episode', 'Nothing has that id');
    await expectUsable(page);
    await page.goto('/runs/nothing');
    await shows(main(page), 'No such page');
  });
});
