import type { Syntax } from '../source/syntax.ts';
import { perNode } from './memo.ts';

export interface Name {
  name: string;
  /** The innermost one: `B<T>` in `a::B<T>::c`. */
  qualifier?: Syntax;
  templateArguments?: Syntax;
}

/** Takes apart a name such as `a::b<T>`. */
export function nameOf(node: Syntax): Name {
  if (node.type === 'identifier' || node.type === 'field_identifier') return { name: node.text };
  if (node.type === 'qualified_identifier') {
    const inner = nameOf(node.child('name') ?? node.children.at(-1) ?? unnamed(node));
    return { ...inner, qualifier: inner.qualifier ?? node.child('scope') };
  }
  if (node.type.startsWith('dependent_') && node.children[0]) return nameOf(node.children[0]);
  if (node.type.startsWith('template_')) {
    return { name: node.child('name')?.text ?? '', templateArguments: node.child('arguments') };
  }
  if (node.type === 'operator_cast') return { name: 'operator cast' };
  return { name: node.text.replace(/\s/g, '') };
}

const unnamed = (node: Syntax): Syntax => ({ type: '', text: node.text }) as Syntax;

export const qualifierOf = ({ qualifier }: Name): string | undefined =>
  qualifier && nameOf(qualifier).name;

export interface Declarator extends Name {
  pointers: number;
  isReference: boolean;
  lengths: (Syntax | undefined)[];
  initial?: Syntax;
  /** A function's, or the arguments in `T t(a, b)`, which parses the same. */
  parameters?: Syntax;
  /** `auto [a, b]`. */
  bindings?: Syntax[];
}

function declaratorOf(outermost?: Syntax): Declarator {
  const found: Declarator = { name: '', pointers: 0, isReference: false, lengths: [] };
  for (let node = outermost; node; ) {
    if (node.type === 'structured_binding_declarator') found.bindings = node.children;
    if (!node.type.endsWith('_declarator') || found.bindings) {
      Object.assign(found, nameOf(node));
      if (node.type === 'operator_cast')
        found.parameters = node.child('declarator')?.child('parameters');
      break;
    }
    if (node.type.includes('pointer')) found.pointers++;
    if (node.type.includes('reference')) found.isReference = true;
    if (node.type.includes('array')) found.lengths.unshift(node.child('size'));
    if (node.type.includes('function')) found.parameters = node.child('parameters');
    // `(*f)(int)` is a variable.
    if (node.type.includes('parenthesized') && node.text.includes('*'))
      found.parameters = undefined;
    found.initial ??= node.child('value');
    const isWrapper = /reference|parenthesized|variadic/.test(node.type);
    node = node.child('declarator') ?? (isWrapper ? node.children.at(-1) : undefined);
  }
  return found;
}

const declaratorAt = perNode(declaratorOf);

export const readDeclarator = (node?: Syntax): Declarator =>
  node ? declaratorAt(node) : declaratorOf();

export const declaredName = (node: Syntax): string => readDeclarator(node.child('declarator')).name;
