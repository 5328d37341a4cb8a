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

export function takeTokenFromAddress(): void {
  const token = /^#token=(.+)$/.exec(location.hash)?.[1];
  if (token === undefined) return;
  history.replaceState(null, '', location.pathname + location.search);
  // Read as a query is, except that a plus, which a token may hold, is not a space.
  signIn(new URLSearchParams(`token=${token.replaceAll('+', '%2B')}`).get('token') ?? '');
}
