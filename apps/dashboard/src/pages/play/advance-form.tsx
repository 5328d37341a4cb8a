// Lets days pass.
import { FastForward } from 'lucide-react';
import { useState } from 'react';
import { Disclosure } from '@/components/disclosure';
import { Button } from '@/components/ui/button';
import { Card, CardHeader } from '@/components/ui/card';
import { CallProblem } from './call-problem';
import { inputOf, isBlank, type Drafts } from './form/draft';
import { SchemaFields } from './form/schema-fields';
import { schemaOf, type Game } from './game';
import { useTool } from './tool';

export function AdvanceForm({ game }: { game: Game }) {
  const tool = useTool(game, 'advance');
  const schema = schemaOf(game, 'advance');
  const [draft, setDraft] = useState<Drafts>({ days: '7' });
  const extras = Object.keys(schema.properties ?? {}).filter((name) => name !== 'days');
  const fields = (only: string[]) => (
    <SchemaFields schema={schema} only={only} draft={draft} onDraft={setDraft} />
  );
  // Wake-ups stand from one wait to the next. A forecast and a reason are for this one alone.
  const clear = () => setDraft(({ days, wakeWhen }) => ({ days, wakeWhen }));
  return (
    <Card>
      <CardHeader title="Advance" description="It stops early at an urgent notice." />
      <form
        aria-label="Advance"
        className="grid grid-cols-1 gap-2 p-4"
        onSubmit={(event) => {
          event.preventDefault();
          tool.call(inputOf(schema, draft), clear);
        }}
      >
        <div className="flex items-start gap-3">
          {fields(['days'])}
          <Button type="submit" className="mt-5" aria-disabled={tool.isBusy}>
            <FastForward /> Advance
          </Button>
        </div>
        <Disclosure
          summary="Wake-ups, a forecast and a rationale"
          heldOpen={extras.some((name) => !isBlank(draft[name]))}
        >
          {fields(extras)}
        </Disclosure>
        <CallProblem tool={tool} />
      </form>
    </Card>
  );
}
