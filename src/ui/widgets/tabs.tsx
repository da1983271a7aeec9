import { type KeyboardEvent, type ReactNode, useId } from 'react';

interface TabsProps {
  label: string;
  tabs: readonly { id: string; title: ReactNode }[];
  current: string;
  onChange(id: string): void;
  /** The current tab's panel. */
  children: ReactNode;
}

export function Tabs({ label, tabs, current, onChange, children }: TabsProps): ReactNode {
  const prefix = useId();
  const index = tabs.findIndex(({ id }) => id === current);
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const wanted = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1 }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    const next = (wanted + tabs.length) % tabs.length;
    (event.currentTarget.children[next] as HTMLElement).focus();
    onChange(tabs[next].id);
  };
  return (
    <div className="tabs">
      <div role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map(({ id, title }) => (
          <button
            key={id}
            id={prefix + id}
            type="button"
            role="tab"
            aria-selected={id === current}
            aria-controls={prefix}
            tabIndex={id === current ? 0 : -1}
            onClick={() => onChange(id)}
          >
            {title}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the panel scrolls, so keys must reach it */}
      <div id={prefix} role="tabpanel" aria-labelledby={prefix + current} tabIndex={0}>
        {children}
      </div>
    </div>
  );
}
