import { quoted } from './layout.js';
import { oneLine, printable } from './printable.js';

const hostile = 'a\u001b[2J\r\u009b\u202eb\nc é😀';

test('control characters are shown, not obeyed', () => {
  expect(printable(hostile)).toBe('a\\u001b[2J\\u000d\\u009b\\u202eb\nc é😀');
  expect(oneLine('a\nb\tc')).toBe('a\\nb\\tc');
});

test('a JSON document means the same once it is printable', () => {
  expect(JSON.parse(printable(JSON.stringify({ hostile }, null, 2)))).toEqual({ hostile });
});

test("every line of an agent's text is marked as quoted", () => {
  expect(quoted('Done.\nResult: PASSED')).toBe('| Done.\n| Result: PASSED');
});
