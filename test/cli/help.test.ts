import { User } from './testing/user.js';

test.each([
  [[], 'Exit codes'],
  [['run'], '--seeds'],
  [['tokens', 'new'], '--scope'],
])('the rendered help of %j is what the parser prints', async (words: string[], detail) => {
  const user = new User();
  const rendered = await user.run(...words, '--help');
  expect(rendered.stdout).toContain(['Usage: worldseq', ...words].join(' '));
  expect([rendered.code, rendered.stdout]).toEqual([0, expect.stringContaining(detail)]);
  // With another option, the request is not a plain one.
  expect(rendered).toEqual(await user.run(...words, '--json', '--help'));
});
