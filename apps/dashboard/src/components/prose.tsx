// Words that an agent or a corpus wrote, quoted or listed.
import type { ReactNode } from 'react';

export function Quote({ children }: { children: ReactNode }) {
  return (
    <blockquote className="prose-text text-muted-foreground border-input border-l-2 pl-2.5">
      {children}
    </blockquote>
  );
}

export function Bullets({ items }: { items: readonly string[] }) {
  return (
    <ul className="marker:text-input grid list-disc grid-cols-1 gap-1 pl-4 wrap-anywhere">
      {items.map((item, at) => (
        <li key={at}>{item}</li>
      ))}
    </ul>
  );
}
