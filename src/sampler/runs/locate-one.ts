import { type Axis, BORDER, locate, type Reach, Span } from '../axis.ts';
import type { Located } from './scratch.ts';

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
