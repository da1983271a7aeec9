import type { ReactNode } from 'react';
import { type Binding, MAX_BYTES } from '../../scene/binding.ts';
import { bindingOf, hasField } from '../../scene/binding-fields.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import { editTexture } from '../state/scene-store.ts';
import { mustBeWhole, NumberField } from '../widgets/number-field.tsx';
import { Select } from '../widgets/select.tsx';
import { Checkbox } from '../widgets/toggles.tsx';

export interface TextureProps {
  texture: TextureSpec;
}

interface FieldProps<Field> extends TextureProps {
  /** The control is left out where the binding has no use for this field. */
  field: Field;
  label: string;
  /** The topic of the findings that blame this control, if it isn't the field's name. */
  topic?: string;
}

export type Choices<Value> = readonly (readonly [value: Value, label: string])[];

type FieldOf<Value> = {
  [Field in keyof Binding]: Binding[Field] extends Value ? Field : never;
}[keyof Binding];

export function setBinding({ id }: TextureSpec, change: Partial<Binding>): void {
  editTexture(id, ({ binding }) => Object.assign(binding, change));
}

function Labelled({
  label,
  topic,
  children,
}: {
  label: string;
  topic: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="row spread binding-field" data-topic={topic}>
      <span className="muted">{label}</span>
      {children}
    </div>
  );
}

interface PickerProps<Value> {
  label: string;
  topic: string;
  choices: Choices<Value>;
  value: Value;
  onChange(value: Value): void;
}

/** A list of any plain values. One that it lacks, from a link or from code, is added by `nameOf`. */
export function Picker<Value>(
  props: PickerProps<Value> & { nameOf?(value: NonNullable<Value>): string },
): ReactNode {
  const { label, topic, value, onChange, nameOf = String } = props;
  const keyOf = (each: Value): string => (typeof each === 'string' ? each : JSON.stringify(each));
  const choices = new Map(props.choices.map((choice) => [keyOf(choice[0]), choice]));
  if (value && !choices.has(keyOf(value))) choices.set(keyOf(value), [value, nameOf(value)]);
  return (
    <Labelled label={label} topic={topic}>
      <Select
        label={label}
        options={[...choices].map(([key, choice]) => ({ value: key, label: choice[1] }))}
        value={keyOf(value)}
        onChange={(key) => onChange(choices.get(key)?.[0] as Value)}
      />
    </Labelled>
  );
}

export function ChoiceField<Field extends keyof Binding>(
  props: FieldProps<Field> & {
    choices: Choices<Binding[Field]>;
    nameOf?(value: NonNullable<Binding[Field]>): string;
  },
): ReactNode {
  const { texture, field, topic = field, ...pick } = props;
  const binding = bindingOf(texture);
  if (!hasField(binding, field)) return null;
  return (
    <Picker
      {...pick}
      topic={topic}
      value={binding[field]}
      onChange={(value) => setBinding(texture, { [field]: value })}
    />
  );
}

export function CheckField({
  texture,
  field,
  label,
  topic = field,
}: FieldProps<FieldOf<boolean>>): ReactNode {
  const binding = bindingOf(texture);
  if (!hasField(binding, field)) return null;
  return (
    <Checkbox
      topic={topic}
      checked={binding[field]}
      onChange={(value) => setBinding(texture, { [field]: value })}
    >
      {label}
    </Checkbox>
  );
}

interface CountProps extends FieldProps<FieldOf<number | null>> {
  /** What the field's null stands for. Typing this number makes the field follow it again. */
  right?: number;
  min?: number;
  max?: number;
}

export function CountField({
  texture,
  field,
  label,
  right,
  min = 1,
  max = MAX_BYTES,
}: CountProps): ReactNode {
  const binding = bindingOf(texture);
  if (!hasField(binding, field)) return null;
  const value = binding[field] ?? right ?? 0;
  const set = (next: number): void =>
    setBinding(texture, { [field]: next === right ? null : next });
  return (
    <Labelled label={label} topic={field}>
      <div className="row">
        {right !== undefined && value !== right && (
          <button
            type="button"
            className="quiet muted"
            aria-label={`Reset ${label} to ${right}`}
            onClick={() => set(right)}
          >
            ↺ {right}
          </button>
        )}
        <NumberField
          label={label}
          inputMode="numeric"
          value={value}
          problemWith={mustBeWhole(min, max)}
          onChange={set}
        />
      </div>
    </Labelled>
  );
}

/** Choices that are shown as they are. */
export function plain<Value extends string | number>(values: readonly Value[]): Choices<Value> {
  return values.map((value) => [value, String(value)]);
}
