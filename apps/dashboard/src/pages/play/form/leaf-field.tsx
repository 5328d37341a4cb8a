// The control for one value of a tool's input. The browser stops a bad one, so it costs no turn.
import { useEffect, useId, useRef, type ComponentProps } from 'react';
import type { Lever } from '#protocol';
import { Field } from '@/components/ui/field';
import { Input, NativeSelect, Textarea } from '@/components/ui/input';
import { cn } from '@/lib/cn';
import {
  boundsInUnit,
  labelOf,
  OPERATORS,
  unitOf,
  UNITS,
  valueText,
  type Bounds,
  type Unit,
} from '@/lib/fields';
import { problemWith } from './amounts';
import { leafOf, type Schema } from './draft';

/** What the briefing and the game so far add to a schema, by the name of the field. */
export interface Hints {
  allowed?: Lever['allowed'];
  suggest?: (name: string) => string[];
}

const PROSE_CHARACTERS = 1000;
/** A schema's bounds beyond this only keep numbers safe, and are not worth showing. */
const NOTABLE_BOUND = 1000;

const CHOICES_OF_FIELDS = ['metric', 'field', 'groupBy', 'sum', 'orderBy'];

type Choice = string | number | boolean;

function choiceText(name: string, choice: Choice): string {
  if (typeof choice !== 'string') return valueText('', choice);
  if (name === 'op') return OPERATORS[choice] ?? choice;
  if (!CHOICES_OF_FIELDS.includes(name)) return choice;
  return choice.startsWith('-') ? `${labelOf(choice.slice(1))}, largest first` : labelOf(choice);
}

type AmountProps = ComponentProps<'input'> & { unit: Unit; problem: string };

function AmountInput({ unit, problem, ...props }: AmountProps) {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.setCustomValidity(problem), [problem]);
  const { sign } = UNITS[unit];
  return (
    <span className="relative block">
      <Input
        {...props}
        ref={input}
        inputMode="decimal"
        autoComplete="off"
        className={cn(sign === '$' && 'pl-5.5', sign === '%' && 'pr-6')}
      />
      <span
        aria-hidden
        className={cn(
          'text-muted-foreground pointer-events-none absolute top-1.5',
          sign === '$' ? 'left-2.5' : 'right-2.5',
        )}
      >
        {sign}
      </span>
    </span>
  );
}

function SuggestingInput({
  suggestions,
  ...props
}: ComponentProps<'input'> & { suggestions: string[] }) {
  const list = useId();
  return (
    <>
      <Input list={list} autoComplete="off" autoCapitalize="none" {...props} />
      <datalist id={list}>
        {suggestions.map((suggestion) => (
          <option key={suggestion} value={suggestion} />
        ))}
      </datalist>
    </>
  );
}

export interface LeafProps {
  schema: Schema;
  name: string;
  label: string;
  /** The name that gives it its unit. */
  measure: string;
  required: boolean;
  hints: Hints;
  text: string;
  onText: (text: string) => void;
}

function controlOf({ schema, required, text, onText }: LeafProps) {
  return {
    value: text,
    required: required && !leafOf(schema).isNullable,
    onChange: (event: { target: { value: string } }) => onText(event.target.value),
  };
}

function ChoiceField({ choices, ...props }: LeafProps & { choices: readonly Choice[] }) {
  const { name, label, required } = props;
  return (
    <Field label={label}>
      <NativeSelect {...controlOf(props)}>
        <option value="">{required ? 'Choose' : 'None'}</option>
        {choices.map((choice) => (
          <option key={String(choice)} value={String(choice)}>
            {choiceText(name, choice)}
          </option>
        ))}
      </NativeSelect>
    </Field>
  );
}

function AmountField({ allowed, ...props }: LeafProps & { allowed: Bounds | undefined }) {
  const { schema, label, measure, text } = props;
  const { minimum = -Infinity, maximum = Infinity, isNullable } = leafOf(schema);
  const unit = unitOf(measure);
  const { sign } = UNITS[unit];
  const bounds = allowed ?? { min: minimum, max: maximum };
  const spoken = (
    <>
      {label}
      {sign && <span className="sr-only">{sign === '$' ? ' in dollars' : ' in per cent'}</span>}
    </>
  );
  const isNotable = allowed !== undefined || maximum < NOTABLE_BOUND;
  return (
    <Field label={spoken} hint={isNotable && boundsInUnit(bounds, unit)}>
      <AmountInput
        placeholder={isNullable ? 'None' : undefined}
        unit={unit}
        problem={problemWith(text, unit, bounds)}
        {...controlOf(props)}
      />
    </Field>
  );
}

export function LeafField(props: LeafProps) {
  const { schema, name, label, measure, hints } = props;
  const { type, maxLength = 0, enum: listed } = leafOf(schema);
  const allowed = hints.allowed?.[name];
  if (Array.isArray(allowed)) return <ChoiceField {...props} choices={allowed} />;
  if (listed) return <ChoiceField {...props} choices={listed} />;
  if (type === 'boolean') return <ChoiceField {...props} choices={[true, false]} />;
  if (maxLength > PROSE_CHARACTERS) {
    return (
      <Field label={label} className="col-span-full">
        <Textarea
          maxLength={maxLength}
          placeholder="Optional. It is recorded, and has no effect."
          {...controlOf(props)}
        />
      </Field>
    );
  }
  if (type === 'string' || (type === undefined && unitOf(measure) === '')) {
    return (
      <Field label={label}>
        <SuggestingInput suggestions={hints.suggest?.(name) ?? []} {...controlOf(props)} />
      </Field>
    );
  }
  return <AmountField {...props} allowed={allowed} />;
}
