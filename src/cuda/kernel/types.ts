import type { ResultType } from '../../sampler/descriptor.ts';

export type Values = Int32Array | Uint32Array | Float32Array | Float64Array;

interface ScalarInfo {
  bits: number;
  kind: 'signed' | 'unsigned' | 'float';
  /** Storing into this array is what rounds a float and wraps an integer. */
  Array: new (
    length: number,
  ) => Values;
  /** The nearest type that a fetch returns and a view shows. */
  result: ResultType;
}

/** In order of rank: the usual arithmetic conversions pick the later of two. */
export const SCALARS = {
  bool: { bits: 1, kind: 'unsigned', Array: Int32Array, result: 'int32' },
  char: { bits: 8, kind: 'signed', Array: Int32Array, result: 'int8' },
  uchar: { bits: 8, kind: 'unsigned', Array: Int32Array, result: 'uint8' },
  short: { bits: 16, kind: 'signed', Array: Int32Array, result: 'int16' },
  ushort: { bits: 16, kind: 'unsigned', Array: Int32Array, result: 'uint16' },
  int: { bits: 32, kind: 'signed', Array: Int32Array, result: 'int32' },
  uint: { bits: 32, kind: 'unsigned', Array: Uint32Array, result: 'uint32' },
  float: { bits: 32, kind: 'float', Array: Float32Array, result: 'float32' },
  double: { bits: 64, kind: 'float', Array: Float64Array, result: 'float32' },
} satisfies Record<string, ScalarInfo>;

export type Scalar = keyof typeof SCALARS;
const BY_RANK = Object.keys(SCALARS) as Scalar[];

export interface Type {
  scalar: Scalar;
  /** The members of a vector type; 0 for a scalar. */
  members: number;
}

export const scalarType = (scalar: Scalar): Type => ({ scalar, members: 0 });
export const isFloating = (scalar: Scalar): boolean => SCALARS[scalar].kind === 'float';
export const typeName = ({ scalar, members }: Type): string => scalar + (members || '');
export const partCount = ({ members }: Type): number => members || 1;

/** Integer promotion, then the usual arithmetic conversions. */
export function commonScalar(...scalars: Scalar[]): Scalar {
  return BY_RANK.findLast((scalar) => scalar === 'int' || scalars.includes(scalar)) as Scalar;
}

export function scalarOfResult(type: ResultType): Scalar {
  return BY_RANK.find((scalar) => scalar !== 'bool' && SCALARS[scalar].result === type) as Scalar;
}

/** The one-word type names that are not keywords of C. */
export const TYPEDEF = /u?(?:char|short|int)[1-4]|(?:float|double)[1-4]|u(?:char|short|int)/;

/** The type that these words name, in any order that C allows. */
export function typeNamed(text: string): Type | undefined {
  const words = text.trim().split(/\s+/).sort().join(' ');
  const fixed = /^(u?)int(8|16|32)_t$/.exec(words);
  if (fixed) return typeNamed(fixed[1] + { 8: 'char', 16: 'short', 32: 'int' }[fixed[2]]);
  const spelled = /^(char|short|int short|int|)\s?(signed|unsigned)?$/.exec(words);
  if (spelled && words) {
    const stem = spelled[1].replace('int short', 'short') || 'int';
    return scalarType(((spelled[2] === 'unsigned' ? 'u' : '') + stem) as Scalar);
  }
  const [, stem, members] = /^([a-z]+)([1-4]?)$/.exec(words) ?? [];
  if (!BY_RANK.includes(stem as Scalar) || (stem === 'bool' && members)) return undefined;
  return { scalar: stem as Scalar, members: Number(members) };
}
