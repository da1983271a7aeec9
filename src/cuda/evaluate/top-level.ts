import type { Syntax } from '../source/syntax.ts';
import { declare } from './declarations.ts';
import {
  defineAlias,
  defineFunction,
  defineRecord,
  describeFunction,
  openNamespace,
  templateParametersOf,
} from './definitions.ts';
import { crossGap, hasGap } from './gaps.ts';
import type { Machine } from './machine.ts';
import { nameOf, readDeclarator } from './names.ts';
import { Scope, type Unit } from './scope.ts';
import { specifiedType, templateArguments } from './types.ts';

const DEFINITION = /^(type_definition|alias_declaration|(struct|class|union|enum)_specifier)$/;
const STATEMENT = /_statement$|^for_range_loop$/;

/**
 * Defines a unit's functions, types and variables. A fragment has statements outside any function:
 * those, and the declarations among them, are returned to be run later.
 */
export function defineUnit(
  m: Machine,
  unit: Unit,
  guarded: (step: () => void) => void,
): (() => void)[] {
  const later: (() => void)[] = [];
  let lastLine = 0;

  function defer(node: Syntax, scope: Scope, run: () => void): void {
    const isAfterGap = hasGap(node, lastLine, node.line - 1);
    later.push(() => {
      if (isAfterGap) crossGap(m, scope);
      run();
    });
  }

  function define(node: Syntax, scope: Scope, template: Syntax[]): void {
    const { type } = node;
    const inner = node.child('body');
    if (type === 'namespace_definition')
      defineAll(inner?.children ?? [], openNamespace(node, scope));
    else if (type === 'linkage_specification')
      defineAll(
        inner?.type === 'declaration_list' ? inner.children : node.children.slice(1),
        scope,
      );
    else if (type === 'template_declaration')
      define(node.children.at(-1) as Syntax, scope, templateParametersOf(node));
    else if (type === 'template_instantiation') {
      const ofClass = /^template (class|struct) /.test(node.text)
        ? node.child('type')?.child('name')
        : undefined;
      const { name, templateArguments: list } = ofClass
        ? nameOf(ofClass)
        : readDeclarator(node.child('declarator'));
      if (list)
        m.instantiations.set(name, [
          ...(m.instantiations.get(name) ?? []),
          templateArguments(m, list, scope),
        ]);
    } else if (type === 'ERROR') defineAll(node.children, scope);
    else if (type === 'function_definition') {
      if (node.child('type')?.child('body')) specifiedType(m, node, scope);
      defineFunction(m, describeFunction(node, scope, template));
    } else if (/^(struct|class)_specifier$/.test(type)) defineRecord(m, node, scope, template);
    else if (type === 'alias_declaration') defineAlias(m, node, scope, template);
    else if (DEFINITION.test(type)) m.execute(node, scope);
    else if (type === 'declaration') {
      const run = () => declare(m, node, scope, 'global');
      if (later.length === 0 || /\btexture ?</.test(node.textBefore('declarator'))) run();
      else defer(node, scope, run);
    } else if (STATEMENT.test(type) && node.children.length > 0)
      defer(node, scope, () => m.execute(node, scope));
  }

  function defineAll(nodes: readonly Syntax[], scope: Scope): void {
    for (const node of nodes) {
      guarded(() => define(node, scope, []));
      lastLine = node.lastLine;
    }
  }

  const scope = Object.assign(new Scope(unit), { isFileLevel: true });
  for (const tree of unit.trees) defineAll(tree.children, scope);
  return later;
}
