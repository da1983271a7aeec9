import { KernelError, type Span } from '../kernel-error.ts';
import { each, LOOPS, type Loop } from '../loops.ts';
import type { Register } from '../program.ts';
import { commonScalar, type Scalar } from '../types.ts';
import type { Builder } from './builder.ts';
import { asScalar, scalarValue, type Value } from './context.ts';
import { EXACT_MATH, fusedMultiplyAdd, INEXACT_MATH, type MathFunction, mathOf } from './math.ts';
import { binary, memberwise, scalarOperation } from './operators.ts';

export interface LibraryFunction {
  arity: number;
  /** A real GPU's result may differ in its last bits. */
  isInexact?: boolean;
  call(build: Builder, at: Span, args: Value[]): Value;
}

type Choose = Scalar | ((...operands: Scalar[]) => Scalar);

/** Converts the arguments to the type that `takes` picks, and gives that type or `gives`. */
function scalarFunction(takes: Choose, math: MathFunction, gives?: Scalar): LibraryFunction {
  const call: LibraryFunction['call'] = (build, at, args) =>
    memberwise(build, at, args, (...operands) => {
      const scalar = typeof takes === 'string' ? takes : takes(...operands.map((a) => a.scalar));
      const converted = operands.map((operand) => build.convert(operand, scalar));
      return build.compute(gives ?? scalar, math.loop, ...converted);
    });
  return { arity: math.arity, call };
}

/** The overloads of <cmath>: any argument that isn't a float makes it the double version. */
const cmath = (...operands: Scalar[]): Scalar =>
  operands.every((scalar) => scalar === 'float') ? 'float' : 'double';

const ofOne = (loop: Loop): MathFunction => ({ arity: 1, loop });
const ofTwo = (loop: Loop): MathFunction => ({ arity: 2, loop });
const inexact = (entry: LibraryFunction): LibraryFunction => ({ ...entry, isInexact: true });
const low24 = (a: number): number => (a << 8) >> 8;

const fma = scalarFunction('float', mathOf(fusedMultiplyAdd));
const min = scalarFunction(commonScalar, ofTwo(LOOPS.min));
const max = scalarFunction(commonScalar, ofTwo(LOOPS.max));

function dot(build: Builder, at: Span, [a, b]: Value[]): Register {
  if (!a.type.members || !b.type.members) throw new KernelError(at, 'This takes vectors.');
  const { parts } = binary(build, at, '*', a, b);
  return parts.reduce((sum, part) => scalarOperation(build, at, '+', sum, part));
}

/** As in the CUDA samples' helper_math.h. */
const HELPER_MATH: Record<string, LibraryFunction> = {
  dot: { arity: 2, call: (build, at, args) => scalarValue(dot(build, at, args)) },
  length: {
    arity: 1,
    call(build, at, [vector]) {
      const squared = build.convert(dot(build, at, [vector, vector]), 'float');
      return scalarValue(build.compute('float', LOOPS.sqrt, squared));
    },
  },
  clamp: {
    arity: 3,
    call: (build, at, [value, low, high]) =>
      max.call(build, at, [low, min.call(build, at, [value, high])]),
  },
  lerp: scalarFunction(
    'float',
    mathOf((a, b, t) => a + Math.fround(t * Math.fround(b - a))),
  ),
};

export const LIBRARY = new Map<string, LibraryFunction>(
  Object.entries({
    ...HELPER_MATH,
    min,
    max,
    abs: scalarFunction(commonScalar, ofOne(LOOPS.abs)),
    isnan: scalarFunction(cmath, ofOne(each((a) => +Number.isNaN(a))), 'bool'),
    isinf: scalarFunction(cmath, ofOne(each((a) => +(Math.abs(a) === Infinity))), 'bool'),
    isfinite: scalarFunction(cmath, ofOne(each((a) => +Number.isFinite(a))), 'bool'),
    fmaf: fma,
    __fmaf_rn: fma,
    __fadd_rn: scalarFunction('float', ofTwo(LOOPS.add)),
    __fsub_rn: scalarFunction('float', ofTwo(LOOPS.subtract)),
    __fmul_rn: scalarFunction('float', ofTwo(LOOPS.multiply)),
    __fdiv_rn: scalarFunction('float', ofTwo(LOOPS.divide)),
    __fdividef: inexact(scalarFunction('float', ofTwo(LOOPS.divide))),
    __fsqrt_rn: scalarFunction('float', ofOne(LOOPS.sqrt)),
    __frcp_rn: scalarFunction('float', ofOne(each((a) => 1 / a))),
    __saturatef: scalarFunction('float', ofOne(each((a) => (a > 0 ? Math.min(a, 1) : 0)))),
    __int2float_rn: scalarFunction('int', ofOne(LOOPS.copy), 'float'),
    __uint2float_rn: scalarFunction('uint', ofOne(LOOPS.copy), 'float'),
    __float_as_int: scalarFunction('float', ofOne(LOOPS.reinterpret), 'int'),
    __float_as_uint: scalarFunction('float', ofOne(LOOPS.reinterpret), 'uint'),
    __int_as_float: scalarFunction('int', ofOne(LOOPS.reinterpret), 'float'),
    __uint_as_float: scalarFunction('uint', ofOne(LOOPS.reinterpret), 'float'),
    __mul24: scalarFunction('int', ofTwo(each((a, b) => low24(a) * low24(b)))),
    __umul24: scalarFunction('uint', ofTwo(each((a, b) => (a & 0xffffff) * (b & 0xffffff)))),
    __clz: scalarFunction('int', mathOf(Math.clz32)),
    __popc: scalarFunction(
      'uint',
      ofOne(each((a) => a.toString(2).replaceAll('0', '').length)),
      'int',
    ),
  }),
);

for (const [name, math] of Object.entries({ ...EXACT_MATH, ...INEXACT_MATH })) {
  const isInexact = name in INEXACT_MATH;
  LIBRARY.set(name, { ...scalarFunction(cmath, math), isInexact });
  LIBRARY.set(`${name}f`, { ...scalarFunction('float', math), isInexact });
}

for (const name of ['sin', 'cos', 'tan', 'exp', 'exp10', 'log', 'log2', 'log10', 'pow']) {
  LIBRARY.set(`__${name}f`, inexact(scalarFunction('float', INEXACT_MATH[name])));
}

for (const [mode, name] of Object.entries({ rn: 'rint', rz: 'trunc', ru: 'ceil', rd: 'floor' })) {
  const round = scalarFunction('float', EXACT_MATH[name]);
  for (const scalar of ['int', 'uint'] as const) {
    const call: LibraryFunction['call'] = (build, at, args) =>
      scalarValue(build.convert(asScalar(at, round.call(build, at, args)), scalar));
    LIBRARY.set(`__float2${scalar}_${mode}`, { arity: 1, call });
  }
}
