// Asks for a token, when the browser has none or the service does not know the one it has.
import { useState } from 'react';
import { signIn, tokenInLink } from '@/api/token';
import { Code } from '@/components/code';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import logo from './logo.svg';

/** `onRetry` is given after a refusal, since the very same token may be tried again. */
export function SignIn({ onRetry }: { onRetry?: () => void }) {
  const [typed, setTyped] = useState('');
  return (
    <main className="grid min-h-svh place-items-center p-4">
      <title>Sign in · worldseq</title>
      <Card className="w-full max-w-sm p-6">
        <form
          className="grid gap-4"
          onSubmit={(event) => {
            event.preventDefault();
            // The whole link will do as well.
            signIn(tokenInLink(typed.trim()) ?? typed.trim());
            onRetry?.();
          }}
        >
          <img src={logo} alt="" className="size-9" />
          <div>
            <h1 className="text-lg font-semibold tracking-tight">Sign in to worldseq</h1>
            <p className="text-muted-foreground mt-1">
              Open the link that <Code>worldseq serve</Code> or <Code>worldseq view</Code> printed,
              or paste a token.
            </p>
          </div>
          {onRetry && (
            <Alert variant="destructive">
              The service does not know that token. It may have been revoked, or be from an earlier
              start.
            </Alert>
          )}
          <Field label="Viewer or control token">
            <Input
              type="password"
              autoComplete="off"
              autoFocus
              required
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
            />
          </Field>
          <Button type="submit">Sign in</Button>
        </form>
      </Card>
    </main>
  );
}
