import { KernelError, quote } from '../kernel-error.ts';
import type { Register } from '../program.ts';
import { partCount, type Type } from '../types.ts';
import type { Builder } from './builder.ts';
import { type Context, readType, type Variable } from './context.ts';
import { bracedParts, initialValue, integerConstant } from './initializers.ts';
import { fieldOf, need, partsOf, type Syntax, unsupported } from './syntax.ts';

const MAX_ARRAY_VALUES = 1024;

/** A register that can be assigned to, holding `value`. */
export function variableRegister(build: Builder, value: Register): Register {
  const variable = build.register(value.scalar);
  build.emit({ kind: 'declare', variable });
  build.emit({ kind: 'assign', variable, value });
  return variable;
}

function readDeclarator(c: Context, node: Syntax): { name: Syntax; lengths: number[] } {
  if (node.type === 'identifier') return { name: node, lengths: [] };
  if (node.type === 'function_declarator') {
    throw new KernelError(node, 'Give a variable its value with `=`: functions are not supported.');
  }
  if (node.type !== 'array_declarator') throw unsupported(node);
  const { name, lengths } = readDeclarator(c, need(node, 'declarator'));
  const size = fieldOf(node, 'size');
  const length = size ? integerConstant(c, size, "An array's length") : 0;
  if (length < 1 && (size || lengths.length)) {
    throw new KernelError(node, "An array's length must be at least 1.");
  }
  return { name, lengths: [...lengths, length] };
}

function countParts(node: Syntax, type: Type, lengths: number[]): number {
  const count = lengths.reduce((product, length) => product * (length || 1), partCount(type));
  if (count <= MAX_ARRAY_VALUES) return count;
  throw new KernelError(node, `An array holds at most ${MAX_ARRAY_VALUES} numbers.`);
}

type Contents = Pick<Variable, 'type' | 'lengths' | 'parts'>;

/** `type` is null for `auto`. */
function initialize(c: Context, written: Syntax, type: Type | null, lengths: number[]): Contents {
  const [inner, ...more] = partsOf(written);
  const node = written.type === 'argument_list' && inner && !more.length ? inner : written;
  if (!lengths.length) {
    return { ...(type ? initialValue(c, node, type) : c.expression(node)), lengths };
  }
  if (!type || node.type !== 'initializer_list' || (!inner && !lengths[0])) {
    throw new KernelError(node, 'An array needs a type, and its values in braces.');
  }
  const size = countParts(node, type, lengths);
  const parts = bracedParts(c, node, type, lengths);
  const found = [lengths[0] || parts.length / size, ...lengths.slice(1)];
  countParts(node, type, found);
  return { type, parts, lengths: found };
}

function declareOne(c: Context, node: Syntax, type: Type | null, isConst: boolean): void {
  const { build } = c;
  const value = fieldOf(node, 'value');
  const { name, lengths } = readDeclarator(c, value ? need(node, 'declarator') : node);
  const scope = c.scopes[c.scopes.length - 1];
  if (scope.has(name.text)) throw new KernelError(name, `${quote(name.text)} is declared twice.`);
  scope.set(name.text, null);
  if (value) {
    const contents = initialize(c, value, type, lengths);
    const parts = contents.parts.map((part) => (isConst ? part : variableRegister(build, part)));
    // A quotient that is given a name is meant to be whole.
    for (const part of contents.parts) build.divisions.delete(part);
    scope.set(name.text, { ...contents, parts, isConst, isSet: null });
    return;
  }
  if (!type || isConst || lengths[0] === 0) {
    throw new KernelError(name, `${quote(name.text)} needs an initializer.`);
  }
  const length = countParts(node, type, lengths);
  const [parts, isSet] = [build.constant(type.scalar, 0), build.constant('bool', 0)].map((zero) =>
    Array.from({ length }, () => variableRegister(build, zero)),
  );
  scope.set(name.text, { type, lengths, parts, isConst, isSet });
}

export function declaration(c: Context, node: Syntax): void {
  const qualifiers = partsOf(node).filter(({ field }) => !field);
  const isConst = qualifiers.some(({ text }) => /^const(expr)?$/.test(text));
  const allowed = isConst ? /^(const|constexpr|static)$/ : /^(register|volatile)$/;
  const refused = qualifiers.find(({ text }) => !allowed.test(text));
  if (refused) throw unsupported(refused);
  const written = need(node, 'type');
  const type = written.text === 'auto' ? null : readType(written);
  // In a condition, the declaration itself holds the value.
  const declarators = fieldOf(node, 'value')
    ? [node]
    : node.children.filter(({ field }) => field === 'declarator');
  for (const declarator of declarators) declareOne(c, declarator, type, isConst);
}
