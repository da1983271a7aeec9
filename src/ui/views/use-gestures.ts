import {
  type DOMAttributes,
  type KeyboardEvent,
  type PointerEvent,
  type RefCallback,
  useCallback,
  useRef,
} from 'react';
import type { Point } from '../../draw/shapes.ts';
import { zoomOf } from '../widgets/use-media.ts';

export interface Drag {
  move(point: Point, by: Point): void;
  end?(): void;
}

/** What a view does about the pointer and keys. Points are in the view's pixels. */
export interface ViewInput {
  /** Null when the pointer leaves. */
  hover?(point: Point | null): void;
  click?(point: Point): void;
  /** Called once the pointer has moved away from where it was pressed. */
  drag?(start: Point, withShift: boolean): Drag | undefined;
  /** A wheel, or two fingers. */
  zoom?(about: Point, factor: number, by: Point): void;
  /** True if it used the key. */
  key?(event: KeyboardEvent): boolean;
}

/** Pixels that a click may wander. */
const SLOP = 4;
export const STILL: Point = { x: 0, y: 0 };

const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
const middle = ([a, b]: Point[]): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function pointIn(
  element: Element,
  { clientX, clientY }: { clientX: number; clientY: number },
): Point {
  const { x, y } = minus({ x: clientX, y: clientY }, element.getBoundingClientRect());
  return { x: x / zoomOf(element), y: y / zoomOf(element) };
}

interface Press {
  start: Point;
  hasMoved: boolean;
  drag?: Drag;
}

export function useGestures(
  input: ViewInput,
): DOMAttributes<HTMLElement> & { ref: RefCallback<HTMLElement> } {
  const latest = useRef(input);
  latest.current = input;
  const pointers = useRef(new Map<number, Point>()).current;
  const press = useRef<Press | null>(null);

  // React's wheel listeners are passive, and can't keep the page from scrolling.
  const ref = useCallback((element: HTMLElement | null) => {
    const onWheel = (event: WheelEvent): void => {
      if (!element || !latest.current.zoom) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30) * (event.ctrlKey ? 4 : 1);
      latest.current.zoom(pointIn(element, event), 2 ** (-pixels / 250), STILL);
    };
    element?.addEventListener('wheel', onWheel, { passive: false });
    return () => element?.removeEventListener('wheel', onWheel);
  }, []);

  const release = (event: PointerEvent): void => {
    if (!pointers.delete(event.pointerId)) return;
    const ended = press.current;
    press.current = null;
    ended?.drag?.end?.();
    if (ended && !ended.hasMoved && event.type === 'pointerup') input.click?.(ended.start);
  };

  return {
    ref,
    onPointerDown(event) {
      // A message's text stays selectable.
      if (event.button > 1 || (event.target as Element).closest('.tile-message p')) return;
      const start = pointIn(event.currentTarget, event);
      event.currentTarget.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, start);
      press.current = pointers.size === 1 ? { start, hasMoved: false } : null;
    },
    onPointerMove(event) {
      const point = pointIn(event.currentTarget, event);
      const last = pointers.get(event.pointerId);
      const pressed = press.current;
      if (!last) {
        if (event.pointerType !== 'touch') input.hover?.(point);
      } else if (pointers.size === 2) {
        const before = [...pointers.values()];
        const after = [...pointers.set(event.pointerId, point).values()];
        const factor = distance(after[0], after[1]) / distance(before[0], before[1]);
        if (factor > 0 && Number.isFinite(factor))
          input.zoom?.(middle(before), factor, minus(middle(after), middle(before)));
      } else if (pressed && (pressed.hasMoved || distance(point, pressed.start) > SLOP)) {
        if (!pressed.hasMoved) {
          input.hover?.(null);
          pressed.drag = input.drag?.(pressed.start, event.shiftKey);
          pressed.hasMoved = true;
        }
        pointers.set(event.pointerId, point);
        pressed.drag?.move(point, minus(point, last));
      }
    },
    onPointerUp: release,
    onPointerCancel: release,
    onPointerLeave: () => input.hover?.(null),
    onKeyDown(event) {
      if (!event.ctrlKey && !event.metaKey && input.key?.(event)) event.preventDefault();
    },
  };
}
