// The token that signs this browser in. A link carries it in its fragment, which no server sees.
import { store, useStored } from '@/lib/stored';
import { forgetSeats } from './seats';

const NAME = 'token';

export function useToken(): string | null {
  return useStored(NAME);
}

export function signIn(token: string): void {
  store(NAME, token);
}

export function signOut(): void {
  forgetSeats();
  store(NAME, null);
}

export function tokenInLink(link: string): string | null {
  const token = /#token=(.+)$/.exec(link)?.[1];
  if (token === undefined) return null;
  // Read as a query is, except that a plus, which a token may hold, is not a space.
  return new URLSearchParams(`token=${token.replaceAll('+', '%2B')}`).get('token');
}

export function takeTokenFromAddress(): void {
  const token = tokenInLink(location.hash);
  if (token === null) return;
  history.replaceState(null, '', location.pathname + location.search);
  signIn(token);
}
