// The fields of a form, made from a tool's JSON Schema.
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { labelOf } from '@/lib/fields';
import {
  fieldsOf,
  isBlank,
  itemsOf,
  textOf,
  unitName,
  type Draft,
  type Drafts,
  type Schema,
} from './draft';
import { LeafField, type Hints, type LeafProps } from './leaf-field';

const GRID =
  'grid min-w-0 grow grid-cols-2 gap-3 sm:grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))]';
const LABELS: Record<string, string> = { op: 'Test', wakeWhen: 'Wake when' };

type PartProps = Omit<LeafProps, 'text' | 'onText'> & {
  draft: Draft | undefined;
  onDraft: (draft: Draft) => void;
};

function Group({
  label,
  schema,
  action,
  children,
}: PartProps & { action?: ReactNode; children: ReactNode }) {
  return (
    <div role="group" aria-label={label} className="col-span-full grid grid-cols-1 gap-2">
      <div className="flex items-center justify-between gap-3 text-xs">
        <p>
          <span className="mr-2 font-medium">{label}</span>{' '}
          <span className="text-muted-foreground">{schema.description?.replaceAll('`', '')}</span>
        </p>
        {action}
      </div>
      {children}
    </div>
  );
}

function List(props: PartProps) {
  const { schema, label, draft, onDraft } = props;
  const { items: item = {}, minItems = 0, maxItems = Infinity } = schema;
  const items = itemsOf(draft);
  const add = (
    <Button
      variant="outline"
      size="sm"
      aria-label={`Add to ${label}`}
      disabled={items.length >= maxItems}
      onClick={() => onDraft([...items, ''])}
    >
      <Plus /> Add
    </Button>
  );
  return (
    <Group {...props} action={add}>
      {items.map((each, at) => {
        const own = {
          ...props,
          schema: item,
          required: true,
          draft: each,
          onDraft: (next: Draft) => onDraft(items.with(at, next)),
        };
        return (
          <div key={at} className="flex items-start gap-1 border-l-2 pl-3">
            <div className={GRID}>
              {item.properties ? (
                <Parts {...own} />
              ) : (
                <Part {...own} label={`${label} ${at + 1}`} />
              )}
            </div>
            <Button
              variant="ghost"
              size="icon"
              className="mt-5"
              aria-label={`Remove ${label} ${at + 1}`}
              disabled={items.length <= minItems}
              onClick={() => onDraft(items.toSpliced(at, 1))}
            >
              <X />
            </Button>
          </div>
        );
      })}
    </Group>
  );
}

function Part(props: PartProps) {
  const { schema, draft, onDraft } = props;
  if (schema.items) return <List {...props} />;
  if (!schema.properties) return <LeafField {...props} text={textOf(draft)} onText={onDraft} />;
  return (
    <Group {...props}>
      <div className={`${GRID} border-l-2 pl-3`}>
        <Parts {...props} />
      </div>
    </Group>
  );
}

type PartsProps = Omit<PartProps, 'name' | 'label' | 'onDraft'> & {
  only?: readonly string[];
  onDraft: (draft: Drafts) => void;
};

/** An optional object needs its own required fields only once any of it is filled in. */
function Parts({ schema, measure, required, hints, draft, onDraft, only }: PartsProps) {
  const fields = fieldsOf(draft);
  return Object.entries(schema.properties ?? {})
    .filter(([name, part]) => part.const === undefined && (only?.includes(name) ?? true))
    .map(([name, part]) => (
      <Part
        key={name}
        schema={part}
        name={name}
        label={LABELS[name] ?? labelOf(name)}
        measure={unitName(name, measure, fields)}
        required={(required || !isBlank(fields)) && (schema.required?.includes(name) ?? false)}
        hints={hints}
        draft={fields[name]}
        onDraft={(next) => onDraft({ ...fields, [name]: next })}
      />
    ));
}

interface Props {
  schema: Schema;
  only?: readonly string[];
  hints?: Hints;
  draft: Drafts;
  onDraft: (draft: Drafts) => void;
}

export function SchemaFields({ hints = {}, ...props }: Props) {
  return (
    <div className={GRID}>
      <Parts {...props} hints={hints} measure="" required />
    </div>
  );
}
