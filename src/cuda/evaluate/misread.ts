import { Syntax } from '../source/syntax.ts';

function made(
  type: string,
  like: Syntax,
  parts: [field: string | null, node?: Syntax][],
  operator = '',
): Syntax {
  const node = Object.assign(new Syntax(type, null, like.source, like.start, like.end, like.line), {
    operator,
  });
  for (const [field, part] of parts) {
    if (part) node.children.push(Object.assign(Object.create(Syntax.prototype), part, { field }));
  }
  return node;
}

function applied(left: Syntax, declarator: Syntax | undefined, whole: Syntax): Syntax {
  if (!declarator) return left;
  const inner = declarator.child('declarator');
  const listOf = (items: readonly Syntax[]) =>
    made(
      'argument_list',
      whole,
      items.map((item) => [null, asExpression(item)]),
    );
  switch (declarator.type) {
    case 'abstract_function_declarator':
      return made('call_expression', whole, [
        ['function', applied(left, inner, whole)],
        ['arguments', listOf(declarator.child('parameters')?.children ?? [])],
      ]);
    case 'parenthesized_declarator':
      return made('call_expression', whole, [
        ['function', left],
        ['arguments', listOf(declarator.children)],
      ]);
    case 'abstract_array_declarator':
      return made('subscript_expression', whole, [
        ['argument', applied(left, inner, whole)],
        ['indices', listOf(declarator.all('size'))],
      ]);
    case 'pointer_declarator':
      return made(
        'binary_expression',
        whole,
        [
          ['left', left],
          ['right', asExpression(inner ?? left)],
        ],
        '*',
      );
    default:
      return made('ERROR', whole, []);
  }
}

/** `T t(f(a), b[0], c * d)` parses as a prototype. This reads one of its parameters as an argument. */
export function asExpression(node: Syntax): Syntax {
  if (node.type === 'parameter_declaration')
    return applied(node.child('type') ?? node.children[0], node.child('declarator'), node);
  if (node.type !== 'pointer_declarator') return node;
  const inner = node.child('declarator');
  return made('pointer_expression', node, [['argument', inner && asExpression(inner)]], '*');
}
