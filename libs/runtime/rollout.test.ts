import { Hash } from 'node:crypto';
import { jest } from '@jest/globals';
import canonicalize from 'canonicalize';

const canonicalised: unknown[] = [];
jest.unstable_mockModule('canonicalize', () => ({
  default: (value: unknown) => {
    canonicalised.push(value);
    return canonicalize(value);
  },
}));
const { commitmentSchema } = await import('#protocol');
const { readJournal, Rollout } = await import('#runtime');
const { busyAgent } = await import('../../test/testing/busy-agent.js');
const { operatingSpec } = await import('../../test/testing/operating-spec.js');
const { advanceTo, journalOf } = await import('../../test/testing/playing.js');

const spec = operatingSpec();

test("a search's rollout has the journalled value, and hashes nothing", async () => {
  const hashing = jest.spyOn(Hash.prototype, 'update');
  const { seal, commits } = readJournal(await journalOf(spec, 1, busyAgent('rollout')));
  expect(hashing).toHaveBeenCalled();
  expect(seal?.assessment.valueCents).not.toBe(0);

  hashing.mockClear();
  canonicalised.length = 0;
  const rollout = new Rollout(spec, 1, { unverified: true });
  for (const { command } of commits.slice(1, -1)) {
    const { type, ...input } = command;
    rollout.call(type, input);
  }

  expect(rollout.finish()).toBe(seal?.assessment.valueCents);
  expect(hashing).not.toHaveBeenCalled();
  // The player's tables show each commitment as text. No fact, notice or state is encoded.
  expect(canonicalised.filter((value) => !commitmentSchema.safeParse(value).success)).toEqual([]);
});

test('a fork goes on as its original would have, and neither feels the other', () => {
  const layOff = { type: 'lay-off', role: spec.staff.roles[0]?.id, count: 1 };
  const atDay30 = () => {
    const rollout = new Rollout(spec, 2);
    advanceTo(rollout, 30);
    return rollout;
  };
  const finished = (rollout: ReturnType<typeof atDay30>, changed: boolean) => {
    if (changed) expect(rollout.call('commit', { commitments: [layOff] }).ok).toBe(true);
    advanceTo(rollout, 60);
    const seen = [rollout.call('observe', {}), rollout.call('query', { table: 'staff' })];
    advanceTo(rollout, spec.horizonDays);
    const valueCents = rollout.finish();
    // As a journal would hold them, since the matcher is slow to walk so many objects.
    return { seen, valueCents, steps: rollout.steps.map((step) => JSON.stringify(step)) };
  };
  const original = atDay30();
  const [one, other] = [original.fork(), original.fork()];
  const changed = finished(one, true);
  const unchanged = finished(original, false);
  expect(changed.valueCents).not.toBe(unchanged.valueCents);
  expect(changed).toEqual(finished(atDay30(), true));
  expect(unchanged).toEqual(finished(atDay30(), false));
  expect(finished(other, false)).toEqual(unchanged);
});
