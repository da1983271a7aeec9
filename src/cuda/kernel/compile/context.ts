import { counted } from '../../../sampler/count-text.ts';
import type { Scene } from '../../../scene/scene.ts';
import type { TextureSpec } from '../../../scene/texture-spec.ts';
import { KernelError, quote, type Span } from '../kernel-error.ts';
import type { FetchSite, Register } from '../program.ts';
import { partCount, scalarType, type Type, typeName, typeNamed } from '../types.ts';
import type { Builder } from './builder.ts';
import type { Syntax } from './syntax.ts';

/** An expression's result: one register for a scalar, or one for each member. None changes later. */
export interface Value {
  type: Type;
  parts: Register[];
}

export interface Variable {
  type: Type;
  /** An array's lengths, outermost first. */
  lengths: number[];
  isConst: boolean;
  /** Element by element, then member by member. */
  parts: Register[];
  /** Without an initializer: whether each part has been given a value. */
  isSet: Register[] | null;
}

/** What the parts of the compiler share. */
export interface Context {
  build: Builder;
  scene: Scene;
  textures: Map<string, TextureSpec>;
  /** Innermost last. Null is a name whose initializer is being compiled. */
  scopes: Map<string, Variable | null>[];
  /** The loops and switches around the statement. */
  enclosing: ('loop' | 'switch')[];
  fetches: FetchSite[];
  returns: { span: Span; value: Value }[];
  inexact: Set<string>;
  expression(node: Syntax): Value;
}

export const scalarValue = (part: Register): Value => ({
  type: scalarType(part.scalar),
  parts: [part],
});

export function asScalar(span: Span, { type, parts }: Value): Register {
  if (type.members) {
    throw new KernelError(
      span,
      `Expected one number, not a ${typeName(type)}: pick one, as in .x.`,
    );
  }
  return parts[0];
}

export const scalarOf = (c: Context, node: Syntax): Register => asScalar(node, c.expression(node));

export const conditionOf = (c: Context, node: Syntax): Register =>
  c.build.convert(scalarOf(c, node), 'bool');

/** C++'s implicit conversion: between any scalars, and never between vectors. */
export function convertValue(c: Context, span: Span, value: Value, type: Type): Value {
  if (!type.members) return scalarValue(c.build.convert(asScalar(span, value), type.scalar));
  if (typeName(type) === typeName(value.type)) return value;
  const [from, to] = [typeName(value.type), typeName(type)];
  throw new KernelError(span, `There is no conversion from ${from} to ${to}: use make_${to}.`);
}

export function zeroOf(c: Context, type: Type): Value {
  return { type, parts: Array(partCount(type)).fill(c.build.constant(type.scalar, 0)) };
}

export function readType(node: Syntax): Type {
  const type = typeNamed(node.text.replace(/\bconst\b/, ''));
  if (type) return type;
  const isWide = /\b(u?long\w*|size_t|u?int64_t)\b/.test(node.text);
  const why = isWide ? 'integers have at most 32 bits here' : 'use scalars and their vector types';
  throw new KernelError(node, `${quote(node.text)} is not a supported type: ${why}.`);
}

export function checkArgumentCount(call: Span, name: string, given: number, wanted: number): void {
  if (given === wanted) return;
  throw new KernelError(call, `${name} takes ${counted(wanted, 'argument')}, not ${given}.`);
}
