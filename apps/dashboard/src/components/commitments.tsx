// What a player committed to.
import type { Commitment } from '#protocol';
import { labelOf, valueText } from '@/lib/fields';
import { nameInWords } from '@/lib/format';

function CommitmentText({ commitment: { type, ...fields } }: { commitment: Commitment }) {
  // A journal has the fields in alphabetical order. What it is about reads better first.
  const named = Object.entries<unknown>(fields).sort(
    ([, one], [, other]) => Number(typeof other === 'string') - Number(typeof one === 'string'),
  );
  return (
    <span className="wrap-anywhere">
      <span className="font-medium">{nameInWords(type)}</span>
      {named.map(([name, value]) => (
        <span key={name} className="text-muted-foreground">
          {' · '}
          {labelOf(name).toLowerCase()}{' '}
          <span className="text-foreground">{valueText(name, value)}</span>
        </span>
      ))}
    </span>
  );
}

export function Commitments({ commitments }: { commitments: readonly Commitment[] }) {
  return (
    <ul className="grid grid-cols-1 gap-1">
      {commitments.map((commitment, at) => (
        <li key={at}>
          <CommitmentText commitment={commitment} />
        </li>
      ))}
    </ul>
  );
}
