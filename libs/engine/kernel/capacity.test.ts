import type { Activity, Allocation } from '#protocol';
import { allocate } from './capacity.js';

const halves = { projects: 500_000, upkeep: 500_000 };
const thirds = { projects: 400_000, upkeep: 300_000, support: 300_000 };

// One department has 1,000 minutes, and all projects together may have 700.
// prettier-ignore
test.each<[string, Allocation, [Activity, number][], number[]]>([
  ['each activity has first call on its share', halves, [['projects', 900], ['upkeep', 900]], [500, 500]],
  ['what one leaves goes to another', halves, [['projects', 100], ['upkeep', 2000]], [100, 900]],
  ['nobody gets more than was wanted', halves, [['projects', 10], ['upkeep', 20]], [10, 20]],
  ['an activity with no share gets nothing', halves, [['support', 300]], [0]],
  ['projects are served by rank', halves, [['projects', 400], ['projects', 400], ['upkeep', 500]], [400, 100, 500]],
  ['projects come last for what is left', thirds, [['projects', 900], ['upkeep', 550]], [450, 550]],
  ['projects share the company limit', halves, [['projects', 600], ['projects', 600]], [600, 100]],
])('%s', (_rule, sharesPpm, wants, granted) => {
  const requests = wants.map(([activity, wanted]) => ({ department: 'a', activity, wanted, needed: 0 }));
  const grants = allocate([{ department: 'a', minutes: 1000, sharesPpm }], requests, 700);
  expect(grants.map(({ minutes }) => minutes)).toEqual(granted);
});

test('departments lend each other nothing, and share the limit on projects', () => {
  const supplies = [
    { department: 'a', minutes: 300, sharesPpm: halves },
    { department: 'b', minutes: 2000, sharesPpm: halves },
  ];
  const request = { activity: 'projects', wanted: 600, needed: 0 } as const;
  const requests = ['a', 'b', 'c'].map((department) => ({ department, ...request }));
  expect(allocate(supplies, requests, 800).map(({ minutes }) => minutes)).toEqual([200, 600, 0]);
});
