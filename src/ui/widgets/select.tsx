import type { ReactNode } from 'react';
import { type Option, optionParts } from './segmented.tsx';

interface SelectProps<T> {
  /** The accessible name. */
  label: string;
  options: readonly Option<T>[];
  value: T;
  onChange(value: T): void;
  /** Without a border, for toolbars. */
  isQuiet?: boolean;
  topic?: string;
}

export function Select<T extends string | number>(props: SelectProps<T>): ReactNode {
  const options = props.options.map(optionParts);
  return (
    <select
      className={props.isQuiet ? 'quiet' : undefined}
      aria-label={props.label}
      data-topic={props.topic}
      value={props.value}
      onChange={({ target }) => props.onChange(options[target.selectedIndex].value)}
    >
      {options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}
