// A plain list of figures, each beside its name.
import type { ReactNode } from 'react';

export function NamedValues({ values }: { values: readonly (readonly [string, ReactNode])[] }) {
  return (
    <dl className="grid grid-cols-1 gap-1.5">
      {values.map(([name, value], at) => (
        <div key={at} className="flex items-baseline justify-between gap-6">
          <dt className="text-muted-foreground">{name}</dt>
          <dd className="text-right whitespace-nowrap tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
