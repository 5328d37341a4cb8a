// What surrounds every page: the navigation, and whether the page is up to date.
import { LogOut } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useLiveUpdates } from '@/api/live';
import { signOut } from '@/api/token';
import { Button } from '@/components/ui/button';
import { cn } from '@/lib/cn';
import logo from './logo.svg';
import { ThemeButton } from './theme';

const SECTIONS = [
  { name: 'Leaderboard', path: '/', holds: /^\/$/ },
  { name: 'Runs', path: '/runs', holds: /^\/(runs|campaigns|episodes)/ },
  { name: 'Compare', path: '/compare', holds: /^\/compare/ },
  { name: 'Tasks', path: '/tasks', holds: /^\/(tasks|admissions)/ },
  { name: 'Play', path: '/play', holds: /^\/play/ },
];

const LIVENESS = {
  connecting: { text: 'Connecting', dot: 'bg-input' },
  live: { text: 'Live', dot: 'bg-success' },
  lost: { text: 'Reconnecting', dot: 'bg-caution motion-safe:animate-pulse' },
};

const WIDTH = 'mx-auto w-full max-w-7xl px-4 sm:px-6';

function Navigation({ path }: { path: string }) {
  return (
    <nav
      aria-label="Pages"
      className="flex max-sm:order-last max-sm:-mx-2 max-sm:basis-full max-sm:grow max-sm:justify-between"
    >
      {SECTIONS.map((section) => (
        <Link
          key={section.name}
          href={section.path}
          aria-current={section.holds.test(path) ? 'page' : undefined}
          className="text-muted-foreground hover:text-foreground aria-[current]:border-foreground aria-[current]:text-foreground -mb-px flex h-10 items-center border-y-2 border-transparent border-t-transparent! px-2 font-medium -outline-offset-4 sm:h-13 sm:px-3"
        >
          {section.name}
        </Link>
      ))}
    </nav>
  );
}

export function Frame({ onRefused, children }: { onRefused: () => void; children: ReactNode }) {
  const liveness = useLiveUpdates(onRefused);
  const [path] = useLocation();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);

  // As after a real navigation, the keyboard and the scroll start again at the new page's top.
  useEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [path]);

  return (
    <>
      <header className="bg-card border-b">
        <a
          href="#content"
          className="bg-card absolute -top-20 left-2 z-50 rounded-md border px-3 py-2 focus:top-2"
        >
          Skip to content
        </a>
        <div className={cn(WIDTH, 'flex flex-wrap items-center gap-x-6')}>
          <span className="flex h-12 items-center gap-2 text-base font-semibold tracking-tight">
            <img src={logo} alt="" className="size-6" />
            worldseq
          </span>
          <Navigation path={path} />
          <div className="-mr-2 ml-auto flex items-center">
            <span
              role="status"
              className="text-muted-foreground mr-2 flex items-center gap-1.5 text-xs"
            >
              <span className={cn('size-1.5 rounded-full', LIVENESS[liveness].dot)} />
              {LIVENESS[liveness].text}
            </span>
            <ThemeButton />
            <Button
              variant="ghost"
              size="icon"
              aria-label="Sign out"
              title="Sign out"
              onClick={signOut}
            >
              <LogOut />
            </Button>
          </div>
        </div>
        {liveness === 'lost' && (
          <p className="bg-caution/15 text-warning border-t px-4 py-1.5 text-center">
            The service cannot be reached, so this page may be out of date.
          </p>
        )}
      </header>
      <main
        id="content"
        ref={main}
        tabIndex={-1}
        className={cn(WIDTH, 'stack pt-6 pb-16 outline-none')}
      >
        {children}
      </main>
    </>
  );
}
