import { KernelError, quote, type Span } from '../kernel-error.ts';
import { LOOPS, type Loop } from '../loops.ts';
import type { Register } from '../program.ts';
import { commonScalar, isFloating, typeName } from '../types.ts';
import type { Builder } from './builder.ts';
import { asScalar, scalarValue, type Value } from './context.ts';

/** Where an operation and its left operand are written. */
export interface Written extends Span {
  left?: Span;
}

const COMPARISONS: Record<string, Loop> = {
  '<': LOOPS.less,
  '<=': LOOPS.lessOrEqual,
  '==': LOOPS.equal,
  '!=': LOOPS.unequal,
};
const ARITHMETIC: Record<string, Loop> = {
  '+': LOOPS.add,
  '-': LOOPS.subtract,
  '*': LOOPS.multiply,
  '/': LOOPS.divide,
};
const BITWISE: Record<string, Loop> = { '&': LOOPS.and, '|': LOOPS.or, '^': LOOPS.xor };

export function requireInteger(span: Span, what: string, ...operands: Register[]): void {
  const floating = operands.find(({ scalar }) => isFloating(scalar));
  if (!floating) return;
  const hint = what === '`%`' ? ': use fmodf' : '';
  throw new KernelError(span, `${what} needs an integer, not a ${floating.scalar}${hint}.`);
}

function shift(build: Builder, at: Span, operator: string, a: Register, count: Register): Register {
  const scalar = commonScalar(a.scalar);
  build.requireBelow(count, 32, at, 'A shift by less than 0 or more than 31 is undefined');
  const right = scalar === 'int' ? LOOPS.shiftRightSigned : LOOPS.shiftRightUnsigned;
  return build.compute(scalar, operator === '<<' ? LOOPS.shiftLeft : right, a, count);
}

function divide(build: Builder, at: Written, operator: string, a: Register, b: Register): Register {
  build.require(build.convert(b, 'bool'), at, 'Integer division by zero');
  const remainder = build.compute(a.scalar, LOOPS.remainder, a, b);
  if (operator === '%') return remainder;
  const quotient = build.compute(a.scalar, LOOPS.divide, a, b);
  if (at.left) {
    const dividend = { from: at.left.from, to: at.left.to };
    const site = { span: { from: at.from, to: at.to }, dividend, feedsFloat: false };
    build.divisions.set(quotient, site);
    build.emit({ kind: 'divided', site, quotient, remainder });
  }
  return quotient;
}

export function scalarOperation(
  build: Builder,
  at: Written,
  operator: string,
  left: Register,
  right: Register,
): Register {
  if (operator === '>' || operator === '>=') {
    return scalarOperation(build, at, operator.replace('>', '<'), right, left);
  }
  const isShift = operator === '<<' || operator === '>>';
  if (isShift || operator === '%' || operator in BITWISE) {
    requireInteger(at, quote(operator), left, right);
  }
  if (isShift) return shift(build, at, operator, left, right);
  const scalar = commonScalar(left.scalar, right.scalar);
  const [a, b] = [build.convert(left, scalar), build.convert(right, scalar)];
  if (operator in COMPARISONS) return build.compute('bool', COMPARISONS[operator], a, b);
  if (!isFloating(scalar)) {
    if (operator === '/' || operator === '%') return divide(build, at, operator, a, b);
    if (operator === '*') return build.compute(scalar, LOOPS.multiplyIntegers, a, b);
  }
  const loop = ARITHMETIC[operator] ?? BITWISE[operator];
  if (!loop) throw new KernelError(at, `${quote(operator)} is not a supported operator.`);
  return build.compute(scalar, loop, a, b);
}

/**
 * Applies `operation` member by member, as the CUDA samples' helper_math.h does: the vectors have
 * one type, and a scalar is first converted to their members' type.
 */
export function memberwise(
  build: Builder,
  at: Span,
  values: Value[],
  operation: (...operands: Register[]) => Register,
): Value {
  const type = values.find((value) => value.type.members)?.type;
  if (!type) return scalarValue(operation(...values.map(({ parts }) => parts[0])));
  const name = typeName(type);
  const other = values.find((value) => value.type.members && typeName(value.type) !== name);
  if (other) throw new KernelError(at, `A ${name} and a ${typeName(other.type)} don't combine.`);
  if (!['float', 'int', 'uint'].includes(type.scalar)) {
    throw new KernelError(at, `There is no arithmetic on a whole ${name}: use its members.`);
  }
  const converted = values.map(({ parts }) =>
    parts.map((part) => build.convert(part, type.scalar)),
  );
  const parts = Array.from({ length: type.members }, (_, member) =>
    operation(...converted.map((operand) => operand[member] ?? operand[0])),
  );
  if (parts[0].scalar !== type.scalar) throw new KernelError(at, `This can't take a ${name}.`);
  return { type, parts };
}

export function binary(build: Builder, at: Written, operator: string, a: Value, b: Value): Value {
  if (!(operator in ARITHMETIC)) for (const value of [a, b]) asScalar(at, value);
  return memberwise(build, at, [a, b], (left, right) =>
    scalarOperation(build, at, operator, left, right),
  );
}

export function unary(build: Builder, at: Span, operator: string, value: Value): Value {
  if (operator === '-' || operator === '+') {
    return memberwise(build, at, [value], (operand) => {
      const promoted = build.convert(operand, commonScalar(operand.scalar));
      return operator === '+' ? promoted : build.compute(promoted.scalar, LOOPS.negate, promoted);
    });
  }
  const operand = asScalar(at, value);
  if (operator === '!') {
    return scalarValue(build.compute('bool', LOOPS.equal, operand, build.constant('int', 0)));
  }
  requireInteger(at, quote(operator), operand);
  const ones = build.constant('int', -1);
  return scalarValue(build.compute(commonScalar(operand.scalar), LOOPS.xor, operand, ones));
}
