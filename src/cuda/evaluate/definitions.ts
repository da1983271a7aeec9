import { add, constant } from '../../rules/code/quantity.ts';
import type { Syntax } from '../source/syntax.ts';
import type { Machine } from './machine.ts';
import { nameOf, qualifierOf, readDeclarator } from './names.ts';
import type { FunctionDefinition, RecordDefinition, Scope } from './scope.ts';
import { declaredType, quantityAt, specifiedType, typeOf } from './types.ts';
import { isType, namedType } from './values.ts';

export function describeFunction(
  node: Syntax,
  scope: Scope,
  templateParameters: Syntax[],
  owner?: string,
): FunctionDefinition {
  const declarator = readDeclarator(node.child('declarator'));
  const specifiers = node.textBefore('declarator');
  const qualifier = qualifierOf(declarator);
  const isNamespace = !!qualifier && !!scope.search(({ namespaces }) => namespaces?.get(qualifier));
  return {
    name: declarator.name,
    owner: qualifier ?? owner ?? scope.owner,
    node,
    parameters: declarator.parameters?.children.filter(({ text }) => text !== 'void') ?? [],
    body: node.child('body'),
    templateParameters,
    specialization: declarator.templateArguments,
    scope,
    isKernel: specifiers.includes('__global__'),
    isDeviceOnly: /__(global|device)__/.test(specifiers) && !specifiers.includes('__host__'),
    isMethod: !!owner || (!!qualifier && !isNamespace),
  };
}

export function defineFunction(m: Machine, definition: FunctionDefinition): void {
  const known = m.functions.get(definition.name) ?? [];
  const isSame = ({ node, scope }: FunctionDefinition) =>
    node === definition.node && scope.unit === definition.scope.unit;
  if (!known.some(isSame)) known.push(definition);
  m.functions.set(definition.name, known);
}

export const templateParametersOf = (node: Syntax): Syntax[] =>
  node.child('parameters')?.children ?? [];

function collectMembers(m: Machine, record: RecordDefinition, body?: Syntax): void {
  for (const child of body?.children ?? []) {
    const isTemplate = child.type === 'template_declaration';
    const member = isTemplate ? (child.children.at(-1) as Syntax) : child;
    const declarators = member.all('declarator');
    if (declarators.length === 0)
      collectMembers(
        m,
        record,
        member.child('type')?.child('name') ? undefined : member.child('type')?.child('body'),
      );
    for (const declarator of declarators) {
      const { name, parameters } = readDeclarator(declarator);
      if (parameters) {
        const own = isTemplate ? templateParametersOf(child) : [];
        defineFunction(m, describeFunction(member, record.scope, own, record.name));
      } else if (
        member.type === 'field_declaration' &&
        !/\bstatic\b/.test(member.textBefore('declarator'))
      ) {
        record.fields.set(name, {
          declaration: member,
          declarator,
          initial: defaultValue(member, declarator),
        });
      }
    }
  }
}

/** The `= 1` of a member, which the grammar puts beside its declarator. */
export function defaultValue(member: Syntax, declarator: Syntax): Syntax | undefined {
  const next = member.children[member.children.indexOf(declarator) + 1];
  return next?.field === 'default_value' ? next : undefined;
}

export function defineRecord(
  m: Machine,
  node: Syntax,
  scope: Scope,
  templateParameters: Syntax[],
): void {
  const written = node.child('name') && nameOf(node.child('name') as Syntax);
  const name = written?.name ?? `#${node.start}`;
  const known = scope.names.get(name);
  const primary = known && 'record' in known ? known.record : undefined;
  if (primary?.node === node || (primary && !node.child('body'))) return;
  const record: RecordDefinition = {
    name,
    node,
    scope,
    templateParameters,
    fields: new Map(),
    specializations: [],
    instances: new Map(),
  };
  collectMembers(m, record, node.child('body'));
  m.records.push(record);
  if (written?.templateArguments) primary?.specializations.push(record);
  else scope.names.set(name, { ...namedType(name), record });
}

export function defineEnum(m: Machine, node: Syntax, scope: Scope): void {
  const name = node.child('name')?.text;
  const own = scope.inner();
  if (name) scope.namespaces = (scope.namespaces ?? new Map()).set(name, own);
  let next = constant(0);
  for (const enumerator of node.child('body')?.children ?? []) {
    const given = enumerator.child('value');
    const value = given ? quantityAt(m, given, own) : next;
    const cell = m.store.cell(enumerator.child('name')?.text ?? '', value);
    for (const each of [own, scope]) each.names.set(cell.name as string, cell);
    next = add(value, constant(1));
  }
}

export function defineAlias(
  m: Machine,
  node: Syntax,
  scope: Scope,
  templateParameters: Syntax[],
): void {
  const [name, type] = [node.child('name')?.text, node.child('type')];
  if (!name || !type) return;
  scope.names.set(
    name,
    templateParameters.length ? { templateParameters, type } : typeOf(m, type, scope),
  );
}

export function defineTypedef(m: Machine, node: Syntax, scope: Scope): void {
  const base = specifiedType(m, node, scope);
  for (const declarator of node.all('declarator').map(readDeclarator)) {
    const type = declaredType(m, base, declarator, scope);
    scope.names.set(declarator.name, isType(type) && declarator.parameters ? namedType('?') : type);
  }
}

export function openNamespace(node: Syntax, outer: Scope): Scope {
  const names = node.child('name')?.text.split('::', 8) ?? [];
  return names.reduce((scope, name) => {
    scope.namespaces ??= new Map();
    const inner =
      scope.namespaces.get(name) ??
      Object.assign(scope.inner(), { owner: name, isFileLevel: true });
    scope.namespaces.set(name, inner);
    return inner;
  }, outer);
}
