import { type ReactNode, useId } from 'react';

export type Option<T> = T | { value: T; label: string };

export function optionParts<T extends string | number>(
  option: Option<T>,
): { value: T; label: string } {
  return typeof option === 'object' ? option : { value: option, label: String(option) };
}

interface SegmentedProps<T> {
  label: string;
  options: readonly Option<T>[];
  value: T;
  onChange(value: T): void;
  /** The label is only for screen readers. */
  isBare?: boolean;
  /** Beside the label. */
  note?: string;
  /** The fact that a warning's "Show me" finds this control by. */
  topic?: string;
}

export function Segmented<T extends string | number>(props: SegmentedProps<T>): ReactNode {
  const { label, options, value, onChange, isBare, note, topic } = props;
  const name = useId();
  const group = (
    <div className="segmented" role="radiogroup" aria-label={label} data-topic={topic}>
      {options.map(optionParts).map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
            // Choosing a default that already shows makes it explicit.
            onClick={() => option.value === value && onChange(option.value)}
          />
          <span>{option.label}</span>
        </label>
      ))}
    </div>
  );
  if (isBare) return group;
  return (
    <div className="field">
      <div className="row spread">
        <code>{label}</code>
        {note && <small className="muted">{note}</small>}
      </div>
      {group}
    </div>
  );
}
