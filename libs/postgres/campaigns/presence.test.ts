import { eventually } from '../../../test/testing/eventually.js';
import { Database } from '../database.js';
import { freshDatabase } from '../testing/fresh-database.js';
import { Presence, requirePresent } from './presence.js';

test('a worker that falls silent is given up and hears of it, and one that speaks is kept', async () => {
  const url = await freshDatabase();
  const database = new Database(url, 1);
  const lost = new Set<string>();
  const frozen = new Presence(url, () => lost.add('frozen'));
  const lively = new Presence(url, () => lost.add('lively'));
  const lastWords = () =>
    database.query(
      `select query_start::text from pg_stat_activity join pg_locks using (pid)
      where locktype = 'advisory' and datname = current_database() and query = 'select'`,
    );
  try {
    // It is allowed less silence than there is between any worker's words.
    await frozen.announce('frozen', 200);
    await lively.announce('lively');
    await eventually(() => expect(requirePresent(database, 'frozen')).rejects.toThrow('given'));
    await eventually(() => expect([...lost]).toEqual(['frozen']));

    const earlier = await lastWords();
    await eventually(async () => expect(await lastWords()).not.toEqual(earlier));
    await requirePresent(database, 'lively');
  } finally {
    await Promise.all([frozen.withdraw(), lively.withdraw(), database.close()]);
  }
});
