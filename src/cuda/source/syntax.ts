import type { Node } from 'web-tree-sitter';
import type { Expanded } from './preprocess.ts';

/** A named node of the parser's tree, copied out of wasm memory. It serves as a source location. */
export class Syntax {
  readonly children: Syntax[] = [];
  operator = '';
  lastLine: number;

  constructor(
    readonly type: string,
    readonly field: string | null,
    readonly source: Expanded,
    readonly start: number,
    readonly end: number,
    readonly line: number,
  ) {
    this.lastLine = line;
  }

  get file(): string {
    return this.source.file;
  }

  get text(): string {
    return this.source.text.slice(this.start, this.end);
  }

  child(field: string): Syntax | undefined {
    for (const child of this.children) if (child.field === field) return child;
    return undefined;
  }

  all(field: string): Syntax[] {
    return this.children.filter((child) => child.field === field);
  }

  ofType(type: string): Syntax | undefined {
    return this.children.find((child) => child.type === type);
  }

  /** The node's text up to one of its children: a declaration's specifiers, say. */
  textBefore(field: string): string {
    return this.source.text.slice(this.start, this.child(field)?.start ?? this.end);
  }
}

/** Deeper nodes are left out, which bounds every recursion over the tree. */
const MAX_DEPTH = 150;
const LEAVES = new Set(['identifier', 'field_identifier', 'type_identifier', 'number_literal']);
const HAS_OPERATOR = /^(binary|unary|assignment|update|pointer|field)_expression$/;

export function copyTree(root: Node, source: Expanded): Syntax {
  const { types, fields } = root.tree.language;
  const cursor = root.walk();
  const isNamed = new Map<number, boolean>();
  let line = 1;
  let lineEnd = source.text.indexOf('\n');

  /** The tree is walked in the order of the text, so the count of lines only goes up. */
  function lineAt(index: number): number {
    for (; lineEnd >= 0 && lineEnd < index; line++)
      lineEnd = source.text.indexOf('\n', lineEnd + 1);
    return line;
  }

  function copyChildren(parent: Syntax, depth: number): void {
    if (depth > MAX_DEPTH || !cursor.gotoFirstChild()) return;
    do {
      const id = cursor.nodeTypeId;
      if (!isNamed.has(id)) isNamed.set(id, cursor.nodeIsNamed);
      if (!isNamed.get(id)) {
        if (HAS_OPERATOR.test(parent.type)) parent.operator ||= cursor.nodeType;
        continue;
      }
      const { startIndex, endIndex, currentFieldId } = cursor;
      const type = types[id] ?? 'ERROR';
      const node = new Syntax(
        type,
        fields[currentFieldId],
        source,
        startIndex,
        endIndex,
        lineAt(startIndex),
      );
      parent.children.push(node);
      if (!LEAVES.has(type)) copyChildren(node, depth + 1);
      node.lastLine = lineAt(endIndex);
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }

  const copy = new Syntax('translation_unit', null, source, 0, source.text.length, 1);
  copyChildren(copy, 0);
  cursor.delete();
  return copy;
}
