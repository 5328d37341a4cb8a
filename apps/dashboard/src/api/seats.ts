// The games that this browser began, each kept with the player token that plays it.
import { store, stored, storedNames, useStored } from '@/lib/stored';

const PREFIX = 'seat.';

/** Where one game is played, and the player token for it. */
export interface Seat {
  url: string;
  token: string;
}

export function keepSeat(episode: string, { url, token }: Seat): void {
  store(PREFIX + episode, `${Date.now()} ${url} ${token}`);
}

export function useSeat(episode: string): Seat | undefined {
  const [, url, token] = useStored(PREFIX + episode)?.split(' ') ?? [];
  return url && token ? { url, token } : undefined;
}

/** The newest first. */
export function seatedEpisodes(): string[] {
  const begunAt = (name: string) => parseInt(stored(name) ?? '');
  return storedNames()
    .filter((name) => name.startsWith(PREFIX))
    .sort((one, other) => begunAt(other) - begunAt(one))
    .map((name) => name.slice(PREFIX.length));
}

export function forgetSeats(): void {
  for (const episode of seatedEpisodes()) store(PREFIX + episode, null);
}
