import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { clamp } from '../../sampler/clamp.ts';
import { useSize } from '../widgets/use-size.ts';
import './probe-list.css';

interface LongTableProps {
  label: string;
  headings: readonly string[];
  rowCount: number;
  /** The first cell is the row's button. */
  rowAt(row: number): { cells: readonly string[]; isMarked: boolean };
  onPick(row: number): void;
  /** The row to highlight and bring into view. The arrow keys then pick as they move. */
  picked?: number;
}

const ROW_HEIGHT = 26;
const SPARE_ROWS = 6;

/** A table that renders only the rows in view. */
export function LongTable({
  label,
  headings,
  rowCount,
  rowAt,
  onPick,
  picked,
}: LongTableProps): ReactNode {
  const [size, sizeRef] = useSize();
  const scroller = useRef<HTMLDivElement>(null);
  const [topRow, setTopRow] = useState(0);
  const [focused, setFocused] = useState(-1);
  const wantsFocus = useRef(false);
  const pageRows = Math.max(Math.floor((size?.height ?? 0) / ROW_HEIGHT) - 1, 1);
  const first = Math.max(Math.min(topRow, rowCount - pageRows) - SPARE_ROWS, 0);
  const end = Math.min(first + pageRows + 2 * SPARE_ROWS, rowCount);
  const tabStop = focused >= first && focused < end ? focused : Math.min(topRow, end - 1);

  function reveal(row: number): void {
    const element = scroller.current;
    if (!element || row < 0) return;
    const lowest = (row + 2) * ROW_HEIGHT - element.clientHeight;
    element.scrollTop = clamp(element.scrollTop, lowest, row * ROW_HEIGHT);
    setTopRow(Math.floor(element.scrollTop / ROW_HEIGHT));
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new pick scrolls
  useLayoutEffect(() => reveal(picked ?? -1), [picked]);
  useLayoutEffect(() => {
    if (wantsFocus.current)
      scroller.current
        ?.querySelector<HTMLElement>('[tabindex="0"]')
        ?.focus({ preventScroll: true });
    wantsFocus.current = false;
  });

  function onKeyDown(event: KeyboardEvent): void {
    const steps: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: pageRows,
      PageUp: -pageRows,
      Home: -rowCount,
      End: rowCount,
    };
    if (!steps[event.key]) return;
    event.preventDefault();
    const row = clamp(tabStop + steps[event.key], 0, rowCount - 1);
    wantsFocus.current = true;
    setFocused(row);
    reveal(row);
    if (picked !== undefined) onPick(row);
  }

  const rows = Array.from({ length: end - first }, (_, i) => {
    const row = first + i;
    const { cells, isMarked } = rowAt(row);
    return (
      <tr
        key={row}
        aria-rowindex={row + 2}
        aria-current={row === picked}
        className={isMarked ? 'marked' : undefined}
        style={{ height: ROW_HEIGHT }}
        onClick={() => onPick(row)}
      >
        <th scope="row">
          <button
            type="button"
            tabIndex={row === tabStop ? 0 : -1}
            onFocus={() => setFocused(row)}
            onKeyDown={onKeyDown}
          >
            {cells[0]}
          </button>
        </th>
        {headings.slice(1).map((heading, column) => (
          <td key={heading}>{cells[column + 1]}</td>
        ))}
      </tr>
    );
  });
  return (
    <div className="long-table" ref={sizeRef}>
      <div
        ref={scroller}
        onScroll={({ currentTarget }) =>
          setTopRow(Math.max(Math.floor(currentTarget.scrollTop / ROW_HEIGHT), 0))
        }
      >
        <div style={{ height: (rowCount + 1) * ROW_HEIGHT, paddingTop: first * ROW_HEIGHT }}>
          <table aria-label={label} aria-rowcount={rowCount + 1}>
            <thead>
              <tr aria-rowindex={1} style={{ height: ROW_HEIGHT }}>
                {headings.map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>{rows}</tbody>
          </table>
        </div>
      </div>
    </div>
  );
}
