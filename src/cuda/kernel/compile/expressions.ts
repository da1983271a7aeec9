import { NAMED_CONSTANTS } from '../../../scene/kernel-constants.ts';
import { KernelError, quote } from '../kernel-error.ts';
import { LOOPS } from '../loops.ts';
import type { Block } from '../program.ts';
import { commonScalar, scalarType, type Type, typeName } from '../types.ts';
import { call } from './calls.ts';
import {
  type Context,
  conditionOf,
  convertValue,
  readType,
  scalarValue,
  type Value,
  zeroOf,
} from './context.ts';
import { variableRegister } from './declarations.ts';
import { initialValue } from './initializers.ts';
import { type Literal, readNumber } from './literals.ts';
import { binary, unary } from './operators.ts';
import { memberIndex, placeOf, read, writablePlace, write } from './places.ts';
import { need, partsOf, type Syntax, unsupported } from './syntax.ts';

const WORDS: Record<string, string> = { and: '&&', or: '||', not: '!', xor: '^', compl: '~' };

function operatorOf(node: Syntax): string {
  const { text } = need(node, 'operator');
  return WORDS[text] ?? text;
}

const literal = (c: Context, { scalar, value }: Literal): Value =>
  scalarValue(c.build.constant(scalar, value));

/** The grammar counts a sign as part of the number; C applies it afterwards. */
function number(c: Context, node: Syntax): Value {
  const value = literal(c, readNumber(node, node.text.replace(/^[+-]/, '')));
  return node.text.startsWith('-') ? unary(c.build, node, '-', value) : value;
}

function name(c: Context, node: Syntax): Value {
  const constant = NAMED_CONSTANTS.get(node.text);
  if (constant) return literal(c, constant);
  const problem = c.textures.has(node.text)
    ? 'is a texture: read it with a fetch, such as tex2D'
    : 'is not declared: declare it, or add a slider of that name';
  throw new KernelError(node, `${quote(node.text)} ${problem}.`);
}

function commonType(node: Syntax, a: Type, b: Type): Type {
  if (typeName(a) === typeName(b)) return a;
  if (!a.members && !b.members) return scalarType(commonScalar(a.scalar, b.scalar));
  throw new KernelError(node, `One side is a ${typeName(a)} and the other a ${typeName(b)}.`);
}

/** Each pixel runs only the side that its condition picks. */
function choose(c: Context, node: Syntax, test: Syntax, sides: (() => Value)[]): Value {
  const { build } = c;
  const condition = conditionOf(c, test);
  const blocks: Block[] = [[], []];
  const values = sides.map((side, index) => build.into(blocks[index], side));
  const type = commonType(node, values[0].type, values[1].type);
  const [a, b] = values.map(
    (value, index) => build.into(blocks[index], () => convertValue(c, node, value, type)).parts,
  );
  if (blocks.flat().every(({ kind }) => kind === 'compute')) {
    // Neither side has an effect or can fail, so both may run.
    for (const instruction of blocks.flat()) build.emit(instruction);
    const parts = a.map((part, i) =>
      build.compute(type.scalar, LOOPS.select, condition, part, b[i]),
    );
    return { type, parts };
  }
  const parts = zeroOf(c, type).parts.map((zero) => variableRegister(build, zero));
  parts.forEach((variable, part) => {
    blocks[0].push({ kind: 'assign', variable, value: a[part] });
    blocks[1].push({ kind: 'assign', variable, value: b[part] });
  });
  build.emit({ kind: 'if', condition, whenTrue: blocks[0], whenFalse: blocks[1] });
  return { type, parts };
}

function binaryExpression(c: Context, node: Syntax): Value {
  const [left, right, operator] = [need(node, 'left'), need(node, 'right'), operatorOf(node)];
  if (operator !== '&&' && operator !== '||') {
    return binary(c.build, { ...node, left }, operator, c.expression(left), c.expression(right));
  }
  const rest = (): Value => scalarValue(conditionOf(c, right));
  const decided = (): Value => literal(c, { scalar: 'bool', value: operator === '||' ? 1 : 0 });
  return choose(c, node, left, operator === '&&' ? [rest, decided] : [decided, rest]);
}

function assignment(c: Context, node: Syntax): Value {
  const [left, right, operator] = [need(node, 'left'), need(node, 'right'), operatorOf(node)];
  if (operator === '=' && right.type === 'initializer_list') {
    const place = writablePlace(c, left);
    return write(c, place, initialValue(c, right, place.type));
  }
  const value = c.expression(right);
  const place = writablePlace(c, left);
  if (operator === '=') return write(c, place, value);
  return write(c, place, binary(c.build, node, operator.slice(0, -1), read(c, place), value));
}

function update(c: Context, node: Syntax): Value {
  const place = writablePlace(c, need(node, 'argument'));
  const operator = need(node, 'operator');
  const before = read(c, place);
  if (before.type.members || before.type.scalar === 'bool') {
    throw new KernelError(node, `${quote(operator.text)} can't take a ${typeName(before.type)}.`);
  }
  const one = literal(c, { scalar: 'int', value: 1 });
  const after = write(c, place, binary(c.build, node, operator.text[0], before, one));
  return operator.from === node.from ? after : before;
}

export function expression(c: Context, node: Syntax): Value {
  const place = placeOf(c, node);
  if (place) return read(c, place);
  const operand = (field: string): Value => expression(c, need(node, field));
  switch (node.type) {
    case 'identifier':
      return name(c, node);
    case 'number_literal':
      return number(c, node);
    case 'true':
    case 'false':
      return literal(c, { scalar: 'bool', value: node.type === 'true' ? 1 : 0 });
    case 'parenthesized_expression':
      return expression(c, partsOf(node)[0]);
    case 'field_expression': {
      const { type, parts } = operand('argument');
      return scalarValue(parts[memberIndex(node, type)]);
    }
    case 'unary_expression':
      return unary(c.build, node, operatorOf(node), operand('argument'));
    case 'binary_expression':
      return binaryExpression(c, node);
    case 'conditional_expression': {
      const sides = [() => operand('consequence'), () => operand('alternative')];
      return choose(c, node, need(node, 'condition'), sides);
    }
    case 'assignment_expression':
      return assignment(c, node);
    case 'update_expression':
      return update(c, node);
    case 'comma_expression':
      operand('left');
      return operand('right');
    case 'cast_expression':
    case 'compound_literal_expression':
      return initialValue(c, need(node, 'value'), readType(need(node, 'type')));
    case 'call_expression':
      return call(c, node);
    default:
      throw unsupported(node);
  }
}
