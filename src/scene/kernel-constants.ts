import { TYPE_INFO } from '../sampler/formats.ts';

export interface NamedConstant {
  scalar: 'int' | 'uint' | 'float' | 'double';
  value: number;
}

export const INT_MAX = 2 ** 31 - 1;
export const UINT_MAX = 2 ** 32 - 1;
const FLT_MAX = TYPE_INFO.float32.max;

const constants = (
  scalar: NamedConstant['scalar'],
  values: Record<string, number>,
): [string, NamedConstant][] =>
  Object.entries(values).map(([name, value]) => [name, { scalar, value }]);

/** The macros of C and CUDA that a kernel may use. */
export const NAMED_CONSTANTS = new Map([
  ...constants('int', { INT_MAX, INT_MIN: -INT_MAX - 1, UCHAR_MAX: 255, USHRT_MAX: 65535 }),
  ...constants('uint', { UINT_MAX }),
  ...constants('float', { FLT_MAX, FLT_MIN: 2 ** -126, FLT_EPSILON: 2 ** -23 }),
  ...constants('float', { INFINITY: Infinity, CUDART_INF_F: Infinity, CUDART_PI_F: Math.PI }),
  ...constants('float', { NAN: Number.NaN, CUDART_NAN_F: Number.NaN }),
  ...constants('double', { M_PI: Math.PI, M_PI_2: Math.PI / 2, M_PI_4: Math.PI / 4 }),
  ...constants('double', { M_E: Math.E, M_SQRT2: Math.SQRT2, M_LN2: Math.LN2 }),
]);
