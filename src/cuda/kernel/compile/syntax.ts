import type { Node, TreeCursor } from 'web-tree-sitter';
import { clamp } from '../../../sampler/clamp.ts';
import type { Parse } from '../../parser.ts';
import { KernelError, quote, type Span } from '../kernel-error.ts';
import { disambiguate } from './disambiguate.ts';

/** A node of tree-sitter's tree as plain data, without comments. */
export interface Syntax extends Span {
  type: string;
  text: string;
  /** Its role in its parent. */
  field: string | null;
  isNamed: boolean;
  children: Syntax[];
}

const OPENING = 'void kernel() {\n';
const MAX_DEPTH = 250;

export const fieldOf = (node: Syntax, field: string): Syntax | undefined =>
  node.children.find((child) => child.field === field);

export const partsOf = (node: Syntax): Syntax[] => node.children.filter((child) => child.isNamed);

export function need(node: Syntax, field: string): Syntax {
  const child = fieldOf(node, field);
  if (!child) throw unsupported(node);
  return child;
}

const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/^preproc_(function_)?def/, 'Macros are not supported: declare a const instead.'],
  [/^preproc/, 'Preprocessor lines other than #pragma are not supported.'],
  [/^(function_def|lambda|template_decl)/, 'Write only the body of the kernel, with no functions.'],
  [/pointer|^reference/, 'Pointers and references are not supported.'],
  [/^sizeof/, 'sizeof is not supported: it gives a 64-bit integer.'],
  [/^user_defined_literal/, 'This is not a number: a float has a point, as in 1.0f.'],
];

export function unsupported(node: Syntax): KernelError {
  const advice = ADVICE.find(([pattern]) => pattern.test(node.type))?.[1];
  return new KernelError(node, advice ?? `${quote(node.text)} is not supported in a kernel.`);
}

/** The grammar reads `-i++` as `(-i)++`. */
function bindPostfix(node: Syntax, source: string): Syntax {
  const [prefixed, operator] = node.children;
  if (!/^(unary|cast)_expression/.test(prefixed.type)) return node;
  const operand = prefixed.children[prefixed.children.length - 1];
  const reaching = (start: Syntax): Pick<Syntax, 'from' | 'to' | 'text'> => ({
    from: start.from,
    to: node.to,
    text: source.slice(start.from, node.to),
  });
  const children = [{ ...operand, field: 'argument' }, operator];
  const inner = bindPostfix(
    { ...node, ...reaching(operand), field: operand.field, children },
    source,
  );
  return {
    ...prefixed,
    ...reaching(prefixed),
    field: node.field,
    children: prefixed.children.with(-1, inner),
  };
}

function copyTree(cursor: TreeCursor, source: string, depth: number): Syntax {
  const within = (index: number): number => clamp(index - OPENING.length, 0, source.length);
  const { nodeType: type, nodeIsNamed: isNamed, currentFieldName: field } = cursor;
  const from = within(cursor.startIndex);
  let to = within(cursor.endIndex);
  while (to > from && /^\w\w/.test(source.slice(to - 1, to + 1))) to++;
  const node: Syntax = {
    type,
    isNamed,
    field,
    from,
    to,
    text: source.slice(from, to),
    children: [],
  };
  if (type === 'number_literal' && /^[A-Za-z_]/.test(node.text)) node.type = 'identifier';
  if (depth > MAX_DEPTH) throw new KernelError(node, 'This is nested too deeply: split it up.');
  if (cursor.nodeIsMissing) {
    const span = { from: Math.max(from - 1, 0), to };
    throw new KernelError(span, `Expected ${isNamed ? 'a name or a value' : quote(type)} here.`);
  }
  if (cursor.gotoFirstChild()) {
    do {
      if (cursor.nodeType !== 'comment') node.children.push(copyTree(cursor, source, depth + 1));
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }
  if (type === 'ERROR') throw new KernelError(node, `Syntax error at ${quote(node.text || '}')}.`);
  return type === 'update_expression' ? bindPostfix(node, source) : node;
}

/** The statements of a kernel's body. */
export function readSyntax(parse: Parse, source: string): Syntax[] {
  const root = parse(`${OPENING}${disambiguate(source)}\n}`, (tree: Node) => {
    const cursor = tree.walk();
    try {
      return copyTree(cursor, source, 0);
    } finally {
      cursor.delete();
    }
  });
  const body = need(root.children[0], 'body');
  if (root.children.length > 1) {
    throw new KernelError({ from: body.to - 1, to: body.to }, 'This `}` closes nothing.');
  }
  return partsOf(body);
}
