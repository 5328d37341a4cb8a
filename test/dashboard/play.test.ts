// A person plays a whole crisis through the forms, and gets what an agent would have got.
import type { Page } from 'playwright-core';
import type { TestService } from '../../apps/service/testing/test-service.js';
import { expectUsable, main, newTab, shows, SLOW_MILLISECONDS } from './testing/browser.js';
import { tabTo, withBrowser } from './testing/browser.js';
import { crisisService, dollars, TASK } from './testing/crisis-service.js';

const TURN_LIMIT = 300;
const NEW_PRICE = { type: 'set-price', plan: 'studio', seatPriceCents: 3015, existing: 'migrate' };

withBrowser('playing by hand', () => {
  let service: TestService;
  let page: Page;
  let id: string;

  const form = (name: string) => page.getByRole('form', { name });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const turnsUsed = async () => (await service.control.episode(id)).turns;

  async function calls() {
    const { items } = await service.control.transcript(id, { limit: 200 });
    return items.filter((line) => line.type === 'call');
  }

  /** Does what takes one turn, and waits until the page is ready for the next. */
  async function turn(act: () => Promise<void>): Promise<unknown> {
    const left = TURN_LIMIT - (await turnsUsed()) - 1;
    await act();
    await shows(main(page), new RegExp(`${left} turns left|Review the decisions`));
    await page.locator('[aria-disabled=true]').first().waitFor({ state: 'detached' });
    return (await calls()).at(-1)?.input;
  }

  async function advance(days: number): Promise<unknown> {
    await form('Advance').getByLabel('Days').fill(String(days));
    return turn(() => press('Advance'));
  }

  beforeAll(async () => {
    service = await crisisService();
    page = await newTab(service.controlUrl, service.playerUrl);
  }, SLOW_MILLISECONDS);

  test('starting takes one turn, for the first look', async () => {
    await page.goto(`/play?seed=2#token=${service.controlToken}`);
    await shows(main(page), 'Development', 'has heard three stories');
    await expectUsable(page);
    await tabTo(page.getByRole('button', { name: 'Start' }));
    await page.keyboard.press('Enter');
    await shows(main(page), 'Day 0 of 60', '299 turns left', 'Lowest cash ahead');
    id = new URL(page.url()).pathname.replace('/play/', '');
    expect(await service.control.episode(id)).toMatchObject({
      task: TASK,
      seed: 2,
      agent: 'person',
    });
  });

  test('a wait takes wake-ups and a forecast in dollars', async () => {
    await press('Wake-ups, a forecast and a rationale');
    await press('Add to Wake when');
    const fields = form('Advance');
    await fields.getByLabel('Metric').selectOption({ label: 'Cash' });
    await fields.getByLabel('Test').selectOption({ label: 'under' });
    const typed = {
      'Value in dollars': '1,000',
      Day: '3',
      'Low in dollars': '$5',
      'High in dollars': '900,000.50',
    };
    for (const [label, text] of Object.entries(typed))
      await fields.getByLabel(label, { exact: true }).fill(text);
    expect(await advance(3)).toEqual({
      days: 3,
      wakeWhen: [{ metric: 'cashCents', op: 'lt', value: 100_000 }],
      forecast: { day: 3, lowCents: 500, highCents: 90_000_050 },
    });
    await press('Remove Wake when 1');
  });

  test('a wait whose answer was lost is applied once, however often it is sent', async () => {
    await page.route('**/tools/advance', (route) => route.fetch().then(() => route.abort()));
    await press('Advance');
    await shows(page.getByRole('alert'), 'did not answer');
    await page.unroute('**/tools/advance');
    await press('Advance');
    await page.getByRole('alert').waitFor({ state: 'detached' });
    await page.locator('[aria-disabled=true]').first().waitFor({ state: 'detached' });
    expect(await service.control.episode(id)).toMatchObject({ day: 6, turns: 3 });
  });

  test('the records show the cause, and neither a reload nor a tab costs a turn', async () => {
    await advance(30);
    await shows(main(page), 'woken by an urgent notice', 'The board asks why');
    await page.getByRole('tab', { name: 'Records' }).click();
    await page.getByLabel('Table').selectOption('retention');
    await press('Filter, group, sum or order');
    await press('Add to Sum');
    await page.getByLabel('Sum 1', { exact: true }).selectOption('price');
    expect(await turn(() => press('Read'))).toEqual({ table: 'retention', sum: ['price'] });
    const rows = page.getByRole('table', { name: 'Rows' });
    await shows(rows, /Price.*\d\d/);
    const [read, turns] = [await rows.innerText(), await turnsUsed()];
    await expectUsable(page);

    await page.reload();
    expect(await rows.innerText()).toBe(read);
    for (const name of ['Briefing', 'Log', 'Decide']) await page.getByRole('tab', { name }).click();
    await page
      .getByRole('navigation', { name: 'Pages' })
      .getByRole('link', { name: 'Play' })
      .click();
    await page.getByRole('link', { name: `${TASK}, seed 2` }).click();
    await shows(main(page), `${TURN_LIMIT - turns} turns left`, 'The board asks why');
    expect(await turnsUsed()).toBe(turns);
  });

  test('a bad amount is stopped before it costs a turn, and a refusal says why', async () => {
    const turns = await turnsUsed();
    await page.getByLabel('Lever').selectOption('set-price');
    for (const text of ['30,15', '30.155', '0.50', '']) {
      await page.getByLabel('Seat price in dollars').fill(text);
      await press('Commit');
      expect(await page.locator('input:invalid').count()).toBe(1);
    }
    await page.getByLabel('Lever').selectOption('cancel-hiring');
    await turn(() => press('Commit'));
    await shows(form('Commit').getByRole('alert'), 'Refused.');
    expect(await turnsUsed()).toBe(turns + 1);
  });

  test('Enter only previews, and Commit sends dollars as cents', async () => {
    await page.getByLabel('Lever').selectOption('set-price');
    await page.getByLabel('Existing').selectOption('migrate');
    await page.getByLabel('Seat price in dollars').fill('30.15');
    expect(await turn(() => page.keyboard.press('Enter'))).toEqual({
      commitments: [NEW_PRICE],
      preview: true,
    });
    await shows(form('Commit'), 'A preview. Nothing has changed.', '$30.15');
    await expectUsable(page);
    await form('Commit').getByLabel('Rationale').fill('They leave for the price.');
    expect(await turn(() => press('Commit'))).toEqual({
      commitments: [NEW_PRICE],
      rationale: 'They leave for the price.',
    });
    await shows(form('Commit'), 'Committed on day');
  });

  test('at the horizon it is scored, with the journal that an agent gets from the same calls', async () => {
    while ((await service.control.episode(id)).status === 'open') await advance(90);
    await shows(main(page), 'Passed', 'Reached the horizon');
    const played = await service.control.episode(id);
    await shows(
      main(page),
      `Score${played.score?.toFixed(2)}`,
      `Company value${dollars(played.valueCents)}`,
    );
    await expectUsable(page);

    const agent = await service.openEpisode({ task: TASK, seed: 2 });
    for (const { tool, input } of await calls()) await agent.player.call(tool ?? '', input);
    expect((await service.control.closeEpisode(agent.id)).journalHash).toBe(played.journalHash);

    await page.getByRole('link', { name: 'Timeline' }).click();
    await page.getByRole('tab', { name: 'Verifiers' }).click();
    await press('Replay and verify');
    await shows(main(page), /(\d+) of \1 checks hold, replayed just now/);
  });

  test('a game can be given up, and one begun elsewhere can only be watched', async () => {
    await page.goto(`/play/${(await service.openEpisode({ task: TASK })).id}`);
    await shows(main(page), 'This game was begun elsewhere');
    await page
      .getByRole('navigation', { name: 'Pages' })
      .getByRole('link', { name: 'Play' })
      .click();
    for (const name of ['Start', 'Give up', 'End the game']) await press(name);
    await shows(main(page), 'Failed', 'Closed early', 'Score0.00');
  });

  test("signing out forgets the games' player tokens too", async () => {
    expect(await page.evaluate('localStorage.length')).toBe(3);
    await press('Sign out');
    expect(await page.evaluate('localStorage.length')).toBe(0);
  });
});
