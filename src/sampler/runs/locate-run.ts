import * as axisRules from '../axis.ts';
import { type Axis, BORDER, locate, type Reach, Span } from '../axis.ts';
import type { Located } from './scratch.ts';

const { fixedPoint, floorToStep } = axisRules;

/** An axis, and how a call reads it. */
export interface Ruler {
  axis: Axis;
  reach: Reach;
  exact: boolean;
  /** Elements from one texel to the next. */
  stride: number;
}

const span = new Span();

export function locateOne(ruler: Ruler, coordinate: number, into: Located, i: number): void {
  const { axis, reach, exact, stride } = ruler;
  locate(axis, coordinate, reach, exact, span);
  // An upper texel without a share plays no part in a blend, so the lower one can stand in.
  const upper = span.fraction > 0 || reach === 'gather' ? span.upper : span.lower;
  into.lower[i] = span.lower === BORDER ? BORDER : span.lower * stride;
  into.upper[i] = upper === BORDER ? BORDER : upper * stride;
  into.fraction[i] = span.fraction;
  into.realFraction[i] = span.fraction;
}

/**
 * The linear filter's short cut between the outermost texel centres, where no address mode acts.
 * Writes positions in 256ths, or -1 for other coordinates, and tells whether there were any.
 */
export function locateInner(
  axis: Axis,
  values: Float32Array,
  start: number,
  count: number,
  positions: Int32Array,
): boolean {
  const { length, normalized, steps } = axis;
  const last = length - 0.5 - 1 / 512;
  const from = start & 0x3fffffff;
  let hasOuter = false;
  for (let i = 0; i < count; i++) {
    const x = values[from + i];
    const scaled = normalized ? floorToStep(x, steps) * length : x;
    if (scaled >= 0.5 && scaled < last) {
      positions[i] = fixedPoint(scaled);
    } else {
      positions[i] = -1;
      hasOuter = true;
    }
  }
  return hasOuter;
}
