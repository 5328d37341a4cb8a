import fc from 'fast-check';
import { findById } from './lookup.js';

const listOf = (length: number) => Array.from({ length }, (_, place) => ({ id: `item-${place}` }));

test('hints never change what is found, as two long lists grow and shrink', () => {
  const move = fc.tuple(fc.constantFrom('find', 'add', 'remove'), fc.nat(1), fc.nat(59));
  fc.assert(
    fc.property(fc.array(move, { minLength: 100 }), (moves) => {
      const lists = [listOf(20), listOf(40)];
      for (const [kind, which, number] of moves) {
        const [items = [], id] = [lists[which], `item-${number}`];
        const wanted = items.find((item) => item.id === id);
        expect(findById(items, id)).toBe(wanted);
        if (kind === 'add' && !wanted) items.push({ id });
        if (kind === 'remove' && wanted) items.splice(items.indexOf(wanted), 1);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});
