import { PAGE_BYTES, type Filter, type Row, type ToolInput } from '#protocol';
import { runQuery, type Fields, type Page } from './query.js';

type Query = Omit<ToolInput<'query'>, 'table'>;

const fields: Fields = new Map([
  ['name', 'string'],
  ['team', 'string'],
  ['pay', 'number'],
  ['remote', 'boolean'],
]);
const people: Row[] = [
  { name: 'a', team: 'sales', pay: 30, remote: true },
  { name: 'b', team: 'support', pay: null, remote: false },
  { name: 'c', team: 'sales', pay: 100, remote: false },
  { name: 'd', team: 'support', pay: 9, remote: false },
];
const filter = (field: string, op: Filter['op'], value: Filter['value']) => ({ field, op, value });

function page(query: Query, rows = people): Page {
  const result = runQuery(rows, fields, { table: 'staff', ...query });
  if (!result.ok) throw new Error(result.error.message);
  return result.output;
}

test.each<[Query, string]>([
  [{}, 'abcd'],
  [{ where: [filter('remote', 'eq', true)] }, 'a'],
  [{ where: [filter('pay', 'eq', null)] }, 'b'],
  [{ where: [filter('pay', 'ne', 30)] }, 'bcd'],
  [{ where: [filter('pay', 'lt', 30)] }, 'd'],
  [{ where: [filter('pay', 'lte', 30)] }, 'ad'],
  [{ where: [filter('pay', 'gt', 30)] }, 'c'],
  [{ where: [filter('name', 'gte', 'c')] }, 'cd'],
  [{ where: [filter('team', 'contains', 'port'), filter('pay', 'ne', null)] }, 'd'],
  [{ orderBy: 'pay' }, 'dacb'],
  [{ orderBy: '-pay' }, 'cadb'],
  [{ orderBy: '-team' }, 'bdac'],
  [{ cursor: '3' }, 'd'],
  [{ cursor: '99' }, ''],
])('%j finds "%s"', (query, names) => {
  expect(page(query)).toMatchObject({
    rows: names.split('').map((name) => ({ name })),
    nextCursor: null,
  });
});

// prettier-ignore
test.each<[Query, Row[]]>([
  [{ sum: [] }, [{ rows: 4 }]],
  [{ sum: ['pay', 'pay'] }, [{ rows: 4, pay: 139 }]],
  [{ sum: ['pay'], where: [filter('name', 'eq', 'z')] }, [{ rows: 0, pay: 0 }]],
  [{ groupBy: ['team'], where: [filter('name', 'eq', 'z')] }, []],
  [{ groupBy: ['team'], sum: ['pay'], orderBy: 'pay' }, [{ team: 'support', rows: 2, pay: 9 }, { team: 'sales', rows: 2, pay: 130 }]],
  [{ groupBy: ['team', 'remote'], orderBy: '-rows', cursor: '1' }, [{ team: 'sales', remote: true, rows: 1 }, { team: 'sales', remote: false, rows: 1 }]],
])('%j adds up', (query, rows) => {
  expect(page(query).rows).toEqual(rows);
});

test.each(['e', 'é', '語', '🙂', '\n'])('pages of %j fit their bytes and lose no row', (letter) => {
  const rows = Array.from({ length: 300 }, (_, pay) => ({ pay, name: letter.repeat(100) }));
  const pages: Row[][] = [];
  for (let cursor: string | null = '0'; cursor !== null;) {
    const next = page({ cursor }, rows);
    pages.push(next.rows);
    cursor = next.nextCursor;
  }
  const largest = Math.max(...pages.map((each) => Buffer.byteLength(JSON.stringify(each))));
  expect(largest).toBeLessThanOrEqual(PAGE_BYTES);
  expect(largest).toBeGreaterThan(PAGE_BYTES - 500);
  expect(pages.flat()).toEqual(rows);
});

test('a row that is longer than a page gets one to itself', () => {
  const long = { name: 'x'.repeat(PAGE_BYTES) };
  expect(page({}, [long, ...people])).toEqual({ rows: [long], nextCursor: '1' });
});

test('changing an answer changes no table', () => {
  Object.assign(page({}).rows[0] ?? {}, { name: 'z' });
  expect(people[0]?.name).toBe('a');
});

const any = 'Choose from: name, team, pay, remote.';
const number = 'This field holds a number; give one, and use "contains" only on strings.';

test.each<[Query, string, string]>([
  [{ where: [filter('salary', 'eq', 1)] }, 'where', any],
  [{ groupBy: ['constructor'] }, 'groupBy', any],
  [{ sum: ['name'] }, 'sum', 'Choose from: pay.'],
  [{ orderBy: 'rows' }, 'orderBy', any],
  [{ groupBy: ['team'], orderBy: '-pay' }, 'orderBy', 'Choose from: rows, team.'],
  [{ where: [filter('pay', 'gt', 1), filter('pay', 'lt', '9')] }, 'where.1.value', number],
  [{ where: [filter('pay', 'contains', 9)] }, 'where.0.value', number],
  [{ cursor: '-1' }, 'cursor', 'Give the nextCursor of the previous page, or leave it out.'],
])('%j is refused at %s', (query, field, words) => {
  expect(runQuery(people, fields, { table: 'staff', ...query })).toEqual({
    ok: false,
    error: { code: 'invalid-input', field, message: `${field}: ${words}` },
  });
});
