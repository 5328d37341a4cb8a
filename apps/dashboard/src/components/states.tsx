// What stands in for content that is on its way, is not there, or could not be had.
import { CircleAlert, Lock, SearchX, Unplug, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Problem, Unreachable } from '@/api/clients';
import { Alert } from './ui/alert';
import { Button } from './ui/button';
import { Card } from './ui/card';

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
  action?: ReactNode;
}

export function Empty({ icon: Icon, title, children, action }: EmptyProps) {
  return (
    <div className="grid justify-items-center gap-1 px-6 py-12 text-center">
      <span className="bg-muted text-muted-foreground mb-2 grid size-10 place-items-center rounded-full">
        <Icon className="size-4.5" />
      </span>
      <p className="text-[0.875rem] font-semibold">{title}</p>
      {children && (
        <p className="text-muted-foreground max-w-md leading-6 wrap-anywhere">{children}</p>
      )}
      {action && <div className="mt-3">{action}</div>}
    </div>
  );
}

export function Loading({ what, children }: { what: string; children?: ReactNode }) {
  return (
    <Card aria-busy className="grid gap-3 p-4">
      <p role="status" className={children ? 'text-muted-foreground' : 'sr-only'}>
        {children ?? `Loading ${what}`}
      </p>
      {['w-1/4', 'w-full', 'w-full', 'w-2/3'].map((width, at) => (
        <div key={at} className={`bg-muted h-5 rounded motion-safe:animate-pulse ${width}`} />
      ))}
    </Card>
  );
}

export function messageOf(error: Error): string {
  return error instanceof Unreachable
    ? 'The service is not answering. Check that it is still running.'
    : error.message;
}

function iconOf(error: Error): LucideIcon {
  if (error instanceof Unreachable) return Unplug;
  if (error instanceof Problem && error.status === 403) return Lock;
  return error instanceof Problem && error.status === 404 ? SearchX : CircleAlert;
}

export function Failure({
  what,
  error,
  onRetry,
}: {
  what: string;
  error: Error;
  onRetry: () => void;
}) {
  const status = error instanceof Problem ? error.status : undefined;
  const mayPass = status === undefined || status === 429 || status >= 500;
  const retry = (
    <Button variant="outline" onClick={onRetry}>
      Try again
    </Button>
  );
  return (
    <Card role="alert">
      <Empty icon={iconOf(error)} title={`Cannot show ${what}`} action={mayPass && retry}>
        {messageOf(error)}
      </Empty>
    </Card>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  what: string;
  /** Said while waiting, where the wait is long. */
  waiting?: string;
  children: (data: Data) => ReactNode;
}

/** What was read before stays up when reading it again fails. */
export function Loaded<Data>({ query, what, waiting, children }: LoadedProps<Data>) {
  const { data, error, refetch } = query;
  if (data === undefined) {
    if (!error) return <Loading what={what}>{waiting}</Loading>;
    return <Failure what={what} error={error} onRetry={() => void refetch()} />;
  }
  return (
    <>
      {error instanceof Problem && (
        <Alert variant="warning">
          Could not bring {what} up to date. {error.message}
        </Alert>
      )}
      {children(data)}
    </>
  );
}
