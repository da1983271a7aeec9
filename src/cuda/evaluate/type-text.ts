import { keyOf, type Quantity } from '../../rules/code/quantity.ts';
import type { Syntax } from '../source/syntax.ts';
import { declaredName } from './names.ts';
import { type CType, isType } from './values.ts';

export function typeKey(arg: CType | Quantity): string {
  if (!isType(arg)) return keyOf(arg);
  const args = arg.args.length > 0 ? `<${arg.args.map(typeKey).join(', ').slice(0, 200)}>` : '';
  return arg.name + args + '*'.repeat(arg.pointers + arg.lengths.length);
}

export function templateParameterName(parameter: Syntax): string {
  const isTypeName = parameter.type.includes('type_parameter');
  return isTypeName ? (parameter.ofType('type_identifier')?.text ?? '') : declaredName(parameter);
}
