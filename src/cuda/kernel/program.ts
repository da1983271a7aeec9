import type { Finding } from '../../rules/rule.ts';
import type { Reading } from '../../scene/reading.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import type { Span } from './kernel-error.ts';
import type { Loop } from './loops.ts';
import type { Scalar, Type } from './types.ts';

/** One scalar for each pixel. A vector or an array is several registers. */
export interface Register {
  id: number;
  scalar: Scalar;
  /** Set if the compiler knows the value. */
  constant?: number;
}

/** A fetch in the kernel's text. */
export interface FetchSite {
  span: Span;
  argumentSpans: Span[];
  texture: TextureSpec;
  reading: Reading;
  /** What the rules find in this fetch, beyond what they find in the texture's own. */
  findings: Finding[];
}

export interface DivisionSite {
  span: Span;
  dividend: Span;
  /** The quotient goes straight into a floating-point value. */
  feedsFloat: boolean;
}

export type Block = Instruction[];

/** `compute` has no effect but on `out`, so it runs for all pixels; the others heed the mask. */
export type Instruction =
  | { kind: 'compute'; loop: Loop; out: Register; args: Register[] }
  | { kind: 'declare'; variable: Register }
  | { kind: 'assign'; variable: Register; value: Register }
  | { kind: 'load'; out: Register; elements: Register[]; index: Register }
  | { kind: 'store'; elements: Register[]; index: Register; value: Register }
  | { kind: 'require'; condition: Register; span: Span; message: string }
  | { kind: 'divided'; site: DivisionSite; quotient: Register; remainder: Register }
  | { kind: 'fetch'; site: FetchSite; args: Register[]; outs: Register[] }
  | { kind: 'if'; condition: Register; whenTrue: Block; whenFalse: Block }
  /** Repeats `body`, then `step`, until every pixel has left; `continue` goes to `step`. */
  | { kind: 'loop'; body: Block; step: Block; span: Span }
  | { kind: 'switch'; body: Block }
  | { kind: 'break' | 'continue' }
  | { kind: 'return'; values: Register[] };

export interface Program {
  body: Block;
  registers: Register[];
  inputs: { x: Register; y: Register; width: Register; height: Register; sliders: Register[] };
  returns: Type;
  fetches: FetchSite[];
  /** The functions that it calls whose last bits may differ on a real GPU. */
  inexact: string[];
}
