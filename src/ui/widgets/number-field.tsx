import { type ComponentProps, type ReactNode, useState } from 'react';
import { parseNumber } from '../../files/number.ts';
import { clamp } from '../../sampler/clamp.ts';
import { reportProblem } from '../state/notices.ts';

interface NumberFieldProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  /** The accessible name. */
  label: string;
  value: number | string;
  onChange(value: number): void;
  /** Why a number is refused, or null. By default any finite number will do. */
  problemWith?(value: number): string | null;
  /** Each keystroke that makes a valid number counts, not only Enter and leaving the field. */
  isLive?: boolean;
}

export function mustBeFinite(value: number): string | null {
  return Number.isFinite(Math.fround(value)) ? null : 'it must be a finite float.';
}

export const mustBeWhole =
  (min: number, max: number) =>
  (value: number): string | null =>
    Number.isInteger(value) && value >= min && value <= max
      ? null
      : `it must be a whole number from ${min} to ${max}.`;

/** As people type one number: also `0,5` and `1/256`. A comma before three digits is ambiguous. */
function parseTyped(text: string): number | null {
  if (/^\s*-?[1-9]\d{0,2},\d{3}\s*$/.test(text)) return null;
  const parts = text.split('/').map((part) => parseNumber(part.replace(',', '.')));
  if (parts.length > 2 || parts.includes(null)) return null;
  return (parts[0] as number) / (parts[1] ?? 1);
}

export function NumberField(props: NumberFieldProps): ReactNode {
  const { label, value, onChange, problemWith = mustBeFinite, isLive, onKeyDown, ...input } = props;
  const [typed, setTyped] = useState<string | null>(null);
  const read = (text: string): number | string => {
    const number = parseTyped(text);
    return number === null
      ? `"${text}" isn't one number, such as 1024 or 0.5.`
      : (problemWith(number) ?? number);
  };
  const finish = (): void => {
    setTyped(null);
    if (typed === null || typed.trim() === '') return;
    const result = read(typed);
    if (typeof result === 'string') reportProblem(`${label}: ${result}`);
    else if (!isLive) onChange(result);
  };
  const text = typed ?? String(value);
  return (
    <input
      className="number"
      autoComplete="off"
      spellCheck={false}
      size={clamp(text.length, 2, 16)}
      {...input}
      aria-label={label}
      aria-invalid={typed !== null && typeof read(typed) === 'string'}
      value={text}
      onChange={({ target }) => {
        setTyped(target.value);
        const result = read(target.value);
        if (isLive && typeof result === 'number') onChange(result);
      }}
      onBlur={finish}
      onKeyDown={(event) => {
        if (event.key === 'Enter') finish();
        if (event.key === 'Escape') setTyped(null);
        onKeyDown?.(event);
      }}
    />
  );
}
