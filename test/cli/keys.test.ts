import { readdirSync } from 'node:fs';
import { WarmUser } from './testing/user.js';

test('a new pair shows one id and only its public half, and is never replaced', async () => {
  const user = new WarmUser();
  const made = await user.fresh.run('keys', 'new', '-o', 'mine');
  const [secret, publicKey] = [user.read('mine.key'), user.read('mine.pub')];
  const keyId = /Key id: ([0-9a-f]{64})/.exec(made.stdout)?.[1];
  for (const file of ['mine.key', 'mine.pub']) {
    expect((await user.fresh.json('keys', 'show', file)).document).toEqual({ keyId, publicKey });
  }
  expect((await user.run('keys', 'new', '-o', 'mine')).code).toBe(2);
  expect(user.read('mine.key')).toBe(secret);
});

test.each([
  [['new'], '--output'],
  [['new', '-o', 'keys/'], 'not a folder'],
  [['show', 'absent.pub'], 'absent.pub cannot be read as a key'],
])('keys %j exits 2 and writes nothing', async (args, cause) => {
  const user = new WarmUser();
  const { code, stderr } = await user.run('keys', ...args);
  expect([code, readdirSync(user.home)]).toEqual([2, []]);
  expect(stderr).toContain(cause);
});
