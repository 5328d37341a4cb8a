// Commitments, each a lever of the briefing with the fields that the commit tool's schema gives it.
import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import { Bullets } from '@/components/prose';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { Card, CardContent, CardHeader } from '@/components/ui/card';
import { Field } from '@/components/ui/field';
import { NativeSelect } from '@/components/ui/input';
import { nameInWords } from '@/lib/format';
import { isAnswered } from '@/lib/lines';
import { CallProblem } from './call-problem';
import {
  draftOf,
  fieldsOf,
  inputOf,
  isBlank,
  textOf,
  type Drafts,
  type Schema,
} from './form/draft';
import { SchemaFields } from './form/schema-fields';
import { namesKnown, schemaOf, type Game } from './game';
import { useTool } from './tool';

/** The terms give it in parts per million, and the form takes per cent. */
const ONE_WHOLE = /\b1000000\b/g;

function leverSchema(game: Game, { type }: Drafts): Schema {
  const levers = schemaOf(game, 'commit').properties?.commitments?.items?.oneOf;
  return levers?.find(({ properties }) => properties?.type?.const === type) ?? {};
}

interface LeverProps {
  game: Game;
  draft: Drafts;
  onDraft: (draft: Drafts) => void;
  onRemove: (() => void) | undefined;
}

function LeverFields({ game, draft, onDraft, onRemove }: LeverProps) {
  const { levers } = game.task.briefing;
  const leverOf = (type: string) => levers.find((each) => each.type === type);
  const lever = leverOf(textOf(draft.type));
  return (
    <>
      <div className="flex items-end justify-between gap-2">
        <Field label="Lever" className="w-72">
          <NativeSelect
            required
            value={textOf(draft.type)}
            onChange={(event) => onDraft(fieldsOf(draftOf(leverOf(event.target.value)?.example)))}
          >
            <option value="">Choose</option>
            {levers.map(({ type }) => (
              <option key={type} value={type}>
                {nameInWords(type)}
              </option>
            ))}
          </NativeSelect>
        </Field>
        {onRemove && (
          <Button variant="ghost" onClick={onRemove}>
            <X /> Remove
          </Button>
        )}
      </div>
      {lever && (
        <>
          <p className="text-muted-foreground">{lever.terms.replace(ONE_WHOLE, '100%')}</p>
          <SchemaFields
            schema={leverSchema(game, draft)}
            hints={{ allowed: lever.allowed, suggest: (name) => namesKnown(game, name) }}
            draft={draft}
            onDraft={onDraft}
          />
        </>
      )}
    </>
  );
}

function Effects({ game }: { game: Game }) {
  const last = game.lines.findLast(
    (line) => isAnswered(line, 'commit') || isAnswered(line, 'advance'),
  );
  if (!last || !isAnswered(last, 'commit')) return null;
  const { preview, effects, day } = last.output;
  return (
    <Alert role="status">
      <p className="mb-1 font-medium">
        {preview ? 'A preview. Nothing has changed.' : `Committed on day ${day}.`}
      </p>
      <Bullets items={effects} />
    </Alert>
  );
}

export function CommitForm({ game }: { game: Game }) {
  const tool = useTool(game, 'commit');
  const schema = schemaOf(game, 'commit');
  const [drafts, setDrafts] = useState<Drafts[]>([{}]);
  const [words, setWords] = useState<Drafts>({});
  // An answer belongs to what was sent, so it goes as soon as that is changed.
  const edit = (next: Drafts[]) => {
    setDrafts(next);
    if (!tool.isBusy) tool.reset();
  };

  function clear() {
    setDrafts([{}]);
    setWords({});
  }

  function send(preview: boolean) {
    const commitments = drafts.map((draft) => inputOf(leverSchema(game, draft), draft));
    if (preview) tool.call({ commitments, preview });
    else tool.call({ commitments, ...(!isBlank(words) && words) }, clear);
  }

  return (
    <Card>
      <CardHeader
        title="Commit"
        description="All are applied, or none. It takes a turn, and no simulated time."
      />
      <form
        aria-label="Commit"
        onSubmit={(event) => {
          event.preventDefault();
          send(event.submitter?.getAttribute('value') !== 'commit');
        }}
      >
        {drafts.map((draft, at) => (
          <CardContent
            key={at}
            role="group"
            aria-label={`Commitment ${at + 1}`}
            className="grid grid-cols-1 gap-3 border-b"
          >
            <LeverFields
              game={game}
              draft={draft}
              onDraft={(next) => edit(drafts.with(at, next))}
              onRemove={drafts.length > 1 ? () => edit(drafts.toSpliced(at, 1)) : undefined}
            />
          </CardContent>
        ))}
        <CardContent className="grid grid-cols-1 gap-3">
          <SchemaFields schema={schema} only={['rationale']} draft={words} onDraft={setWords} />
          <div className="flex flex-wrap gap-2">
            <Button
              variant="ghost"
              className="mr-auto -ml-2"
              disabled={drafts.length === schema.properties?.commitments?.maxItems}
              onClick={() => edit([...drafts, {}])}
            >
              <Plus /> Another lever
            </Button>
            {/* It comes first, so that Enter in a field previews and never commits. */}
            <Button type="submit" variant="outline" aria-disabled={tool.isBusy}>
              Preview
            </Button>
            <Button type="submit" value="commit" aria-disabled={tool.isBusy}>
              Commit
            </Button>
          </div>
          <CallProblem tool={tool} />
          {tool.result?.ok && <Effects game={game} />}
        </CardContent>
      </form>
    </Card>
  );
}
