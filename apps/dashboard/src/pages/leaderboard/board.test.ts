import { sizeText } from './board';

test("a board does not give one campaign's number of cases as everyone's", () => {
  expect(sizeText(1, [{ cases: 4 }, { cases: 4 }])).toBe('1 task, 4 cases each');
  expect(sizeText(3, [{ cases: 36 }, { cases: 12 }])).toBe('3 tasks, 12 to 36 cases each');
});
