// shadcn/ui's tabs, with the chosen one kept in the address.
import { Tabs as Primitive } from 'radix-ui';
import type { ReactNode } from 'react';
import { setParams, useParam } from '@/lib/address';
import { cn } from '@/lib/cn';

interface Tab {
  id: string;
  title: ReactNode;
  content: ReactNode;
  /** For a form, which would otherwise lose what was typed. */
  keepMounted?: true;
}

export function Tabs({ label, tabs }: { label: string; tabs: readonly Tab[] }) {
  const given = useParam('tab');
  const chosen = tabs.find(({ id }) => id === given) ?? tabs[0];
  const choose = (id: string) => setParams({ tab: id === tabs[0]?.id ? null : id });
  return (
    // Opening a tab can be slow work for the service, so arrowing past one does not.
    <Primitive.Root
      value={chosen?.id}
      onValueChange={choose}
      activationMode="manual"
      className="stack"
    >
      <Primitive.List
        aria-label={label}
        className={cn(
          'bg-border/60 flex gap-0.5 rounded-lg p-0.5 sm:w-fit',
          tabs.length > 4 && 'grid-cols-3 max-sm:grid',
        )}
      >
        {tabs.map(({ id, title }) => (
          <Primitive.Trigger
            key={id}
            value={id}
            className="text-muted-foreground hover:text-foreground data-[state=active]:bg-card data-[state=active]:text-foreground data-[state=active]:border-border flex h-7.5 grow items-center justify-center gap-1.5 rounded-md border border-transparent px-3 font-medium outline-offset-0"
          >
            {title}
          </Primitive.Trigger>
        ))}
      </Primitive.List>
      {tabs.map(({ id, content, keepMounted }) => (
        <Primitive.Content
          key={id}
          value={id}
          forceMount={keepMounted}
          hidden={id !== chosen?.id}
          className="stack rounded-lg"
        >
          {content}
        </Primitive.Content>
      ))}
    </Primitive.Root>
  );
}
