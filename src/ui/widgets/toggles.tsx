import type { ReactNode } from 'react';

interface ToggleProps {
  children: ReactNode;
  checked: boolean;
  onChange(checked: boolean): void;
  topic?: string;
}

export function Switch({ children, checked, onChange, topic }: ToggleProps): ReactNode {
  return (
    <label className="row spread" data-topic={topic}>
      {children}
      <input
        className="switch"
        type="checkbox"
        role="switch"
        checked={checked}
        aria-checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
    </label>
  );
}

export function Checkbox({ children, checked, onChange, topic }: ToggleProps): ReactNode {
  return (
    <label className="row checkbox" data-topic={topic}>
      <input
        type="checkbox"
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

/** A toolbar button that stays pressed. */
export function ToggleButton({ children, checked, onChange }: ToggleProps): ReactNode {
  return (
    <button
      type="button"
      className="quiet"
      aria-pressed={checked}
      onClick={() => onChange(!checked)}
    >
      {children}
    </button>
  );
}
