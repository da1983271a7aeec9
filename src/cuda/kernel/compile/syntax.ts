import type { Node, TreeCursor } from 'web-tree-sitter';
import type { Parse } from '../../parser.ts';
import { KernelError, quote, type Span } from '../kernel-error.ts';
import { TYPEDEF } from '../types.ts';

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
];

export function unsupported(node: Syntax): KernelError {
  const advice = ADVICE.find(([pattern]) => pattern.test(node.type))?.[1];
  return new KernelError(node, advice ?? `${quote(node.text)} is not supported in a kernel.`);
}

const AMBIGUOUS = new RegExp(
  String.raw`^[ \t]*(#[ \t]*pragma\b.*)|\b(?:tex[123]D\w*|static_cast)\s*<|<[<=]|(<)|\b(${TYPEDEF.source})\b`,
  'gm',
);

/**
 * The grammar knows no names, so it takes `i < n || j > -1` for a template and `(uint)-x` for a
 * subtraction. It is given `>` and `int` in their place, and the tree's text is the original's.
 * A pragma, which changes no value, is blanked: the grammar can't take one before an inner loop.
 */
function disambiguate(source: string): string {
  return source.replace(AMBIGUOUS, (match, pragma, less, typedef) => {
    if (pragma) return ' '.repeat(match.length);
    return less ? '>' : typedef ? 'int'.padEnd(match.length) : match;
  });
}

function copyTree(cursor: TreeCursor, source: string, depth: number): Syntax {
  const within = (index: number): number =>
    Math.min(Math.max(index - OPENING.length, 0), source.length);
  const { nodeType: type, nodeIsNamed: isNamed, currentFieldName: field } = cursor;
  const from = within(cursor.startIndex);
  let to = within(cursor.endIndex);
  while (to > from && /^\w\w/.test(source.slice(to - 1, to + 1))) to++;
  const node: Syntax = { type, isNamed, field, from, to, text: source.slice(from, to), children: [] };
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
  return node;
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
