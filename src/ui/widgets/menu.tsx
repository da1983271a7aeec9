import {
  type KeyboardEvent,
  type ReactNode,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';

interface MenuProps {
  /** On the button. */
  label: ReactNode;
  /** The button's accessible name, if the label is a symbol. */
  name?: string;
  className?: string;
  /** `MenuItem`s or any controls; they are mounted while the menu is open. */
  children: ReactNode;
}

const MARGIN = 8;

function place(panel: HTMLElement, button: HTMLElement): void {
  const { left, bottom } = button.getBoundingClientRect();
  const within = (wanted: number, room: number): string =>
    `${Math.max(Math.min(wanted, room - MARGIN), MARGIN)}px`;
  panel.style.left = within(left, innerWidth - panel.offsetWidth);
  panel.style.top = within(bottom + 4, innerHeight - panel.offsetHeight);
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>('.menu-item:enabled')];
  const focused = event.target as HTMLElement;
  if (!by || items.length === 0 || !focused.matches('button')) return;
  event.preventDefault();
  items.at((Math.max(items.indexOf(focused), by > 0 ? -1 : 0) + by) % items.length)?.focus();
}

/** A button with a popover, which the browser closes on Escape or a click outside. */
export function Menu({ label, name, className = '', children }: MenuProps): ReactNode {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    const [popover, anchor] = [panel.current, button.current];
    if (!isOpen || !popover || !anchor) return;
    const observer = new ResizeObserver(() => place(popover, anchor));
    observer.observe(popover);
    return () => observer.disconnect();
  }, [isOpen]);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears keys from the buttons inside
    <div className="menu" onKeyDown={moveFocus}>
      <button
        ref={button}
        type="button"
        className={`${className} ${name ? '' : 'has-menu'}`}
        popoverTarget={id}
        aria-label={name}
        aria-expanded={isOpen}
      >
        {label}
      </button>
      <div
        ref={panel}
        id={id}
        className="popover"
        popover="auto"
        onBeforeToggle={(event) =>
          event.target === panel.current && setOpen(event.newState === 'open')
        }
      >
        {isOpen && children}
      </div>
    </div>
  );
}

interface MenuItemProps {
  children: ReactNode;
  onPick(): void;
  /** A second, smaller line. */
  hint?: string;
  disabled?: boolean;
}

export function MenuItem({ children, onPick, hint, disabled }: MenuItemProps): ReactNode {
  return (
    <button
      type="button"
      className="menu-item"
      disabled={disabled}
      onClick={({ currentTarget }) => {
        currentTarget.closest<HTMLElement>('[popover]')?.hidePopover();
        onPick();
      }}
    >
      {children}
      {hint && <small className="muted">{hint}</small>}
    </button>
  );
}
