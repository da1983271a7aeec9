import type { Quantity } from '../../rules/code/quantity.ts';
import type { Syntax } from '../source/syntax.ts';
import { builtinMemberType, builtinType, sizedTypeName } from './builtin-types.ts';
import type { Machine } from './machine.ts';
import { type Declarator, type Name, nameOf, qualifierOf, readDeclarator } from './names.ts';
import { isCell, type RecordDefinition, type Scope } from './scope.ts';
import { templateParameterName, typeKey } from './type-text.ts';
import { type CType, isPlain, isType, namedType, quantityOf } from './values.ts';

const UNKNOWN_TYPE = namedType('?');

export function quantityAt(m: Machine, node: Syntax | undefined, scope: Scope): Quantity {
  return quantityOf(m.evaluate(node, scope).value) ?? m.store.unknown();
}

/** The grammar can't tell a type from a constant among template arguments; the scope can. */
export function templateArguments(
  m: Machine,
  list: Syntax | undefined,
  scope: Scope,
): CType['args'] {
  return (list?.children ?? []).map((node) => {
    if (node.type !== 'type_descriptor') return quantityAt(m, node, scope);
    const inner = node.child('type') ?? node;
    const name = nameOf(inner);
    const entry = lookUp(m, name, scope);
    const value = isCell(entry) ? entry.value : m.library.constant(name.name, node);
    return quantityOf(value) ?? typeOf(m, node, scope);
  });
}

export function bindTemplate(
  m: Machine,
  parameters: readonly Syntax[],
  args: readonly (CType | Quantity | undefined)[],
  scope: Scope,
): void {
  parameters.forEach((parameter, index) => {
    const name = templateParameterName(parameter);
    const fallback = parameter.child('default_type') ?? parameter.child('default_value');
    const arg = args[index];
    if (parameter.type.includes('type_parameter')) {
      const byDefault = fallback ? typeOf(m, fallback, scope) : namedType(`?${name}`);
      scope.names.set(name, isType(arg) ? arg : byDefault);
    } else {
      const value = arg && !isType(arg) ? arg : quantityAt(m, fallback, scope);
      scope.names.set(name, m.store.cell(name, value));
    }
  });
}

/** A class's own names, for one list of template arguments. */
export function recordScope(m: Machine, { record, args }: CType): Scope | undefined {
  if (!record) return undefined;
  const key = args.map(typeKey).join();
  const known = record.instances.get(key);
  if (known) return known;
  const scope = record.scope.inner();
  record.instances.set(key, scope);
  bindTemplate(m, record.templateParameters, args, scope);
  for (const member of record.node.child('body')?.children ?? []) {
    const isStatic =
      member.type === 'field_declaration' && /\bstatic\b/.test(member.textBefore('declarator'));
    if (isStatic || /^(type_definition|alias_declaration)$/.test(member.type))
      m.execute(member, scope);
    else if (member.child('type')?.child('body')) typeOf(m, member.child('type'), scope);
  }
  return scope;
}

export function basesOf(m: Machine, type: CType): CType[] {
  const scope = recordScope(m, type);
  const bases = type.record?.node.ofType('base_class_clause')?.children ?? [];
  return bases
    .filter((base) => base.type !== 'access_specifier')
    .map((base) => typeOf(m, base, scope as Scope));
}

const lineages = new WeakMap<Scope, CType[]>();

/** A class and then its ancestors. */
export function lineage(m: Machine, type?: CType): CType[] {
  const scope = type && isPlain(type) ? recordScope(m, type) : undefined;
  if (!type || !scope) return type ? [type] : [];
  const known = lineages.get(scope);
  if (known) return known;
  lineages.set(scope, []);
  const all = [type, ...basesOf(m, type).flatMap((base) => m.nested(() => lineage(m, base)))];
  lineages.set(scope, all.slice(0, 20));
  return all;
}

export function fieldType(m: Machine, type: CType | undefined, name: string): CType | undefined {
  const owner = lineage(m, type).find(({ record }) => record?.fields.has(name));
  const field = owner?.record?.fields.get(name);
  if (!owner || !field) return builtinMemberType(type, name);
  const scope = recordScope(m, owner) as Scope;
  return declaredType(
    m,
    specifiedType(m, field.declaration, scope),
    readDeclarator(field.declarator),
    scope,
  );
}

export function lookUp(m: Machine, name: Name, scope: Scope): ReturnType<Scope['find']> {
  if (!name.qualifier) return scope.find(name.name);
  const inClass = lineage(m, typeOf(m, name.qualifier, scope))
    .map((type) => recordScope(m, type)?.names.get(name.name))
    .find(Boolean);
  return inClass ?? scope.find(name.name, qualifierOf(name));
}

function specialized(m: Machine, record: RecordDefinition, args: CType['args']): RecordDefinition {
  const key = args.map(typeKey).join();
  const match = record.specializations.find(({ node, scope }) => {
    const list = nameOf(node.child('name') as Syntax).templateArguments;
    return templateArguments(m, list, scope).map(typeKey).join() === key;
  });
  // A partial specialization isn't matched, so nothing is believed of the primary either.
  const isOpen =
    key.includes('?') || record.specializations.some((s) => s.templateParameters.length);
  const isDoubtful = isOpen && record.specializations.length > 0;
  const blank = { ...record, node: record.node.child('name') as Syntax, instances: new Map() };
  return match ?? (isDoubtful ? blank : record);
}

const STRIPS = /^(remove_(const|cv|cvref|reference)|decay)(_t)?$/;

function typeFromName(m: Machine, node: Syntax, scope: Scope): CType {
  const name = nameOf(node);
  const entry = lookUp(m, name, scope);
  const args = templateArguments(m, name.templateArguments, scope);
  if (!entry && name.qualifier && STRIPS.test(qualifierOf(name) ?? ''))
    return typeOf(m, name.qualifier, scope);
  if (!entry && STRIPS.test(name.name) && isType(args[0]))
    return { ...args[0], isConst: false, isReference: false };
  if (!entry || isCell(entry)) return { ...builtinType(name.name), args };
  if ('templateParameters' in entry) {
    const inner = scope.inner();
    bindTemplate(m, entry.templateParameters, args, inner);
    return typeOf(m, entry.type, inner);
  }
  if (!name.templateArguments) return entry;
  return { ...entry, args, record: entry.record && specialized(m, entry.record, args) };
}

export function typeOf(m: Machine, node: Syntax | undefined, scope: Scope): CType {
  if (!node) return UNKNOWN_TYPE;
  return m.nested(() => {
    if (node.type === 'type_descriptor') return fullType(m, node, scope);
    if (node.type === 'sized_type_specifier') return namedType(sizedTypeName(node.text));
    if (node.type === 'placeholder_type_specifier') return namedType('auto');
    if (node.type === 'decltype') return m.evaluate(node.children[0], scope).type ?? UNKNOWN_TYPE;
    if (!node.type.endsWith('_specifier')) return typeFromName(m, node, scope);
    if (node.child('body')) m.execute(node, scope);
    const name = node.child('name');
    const unnamed = scope.names.get(`#${node.start}`) as CType | undefined;
    return name ? typeFromName(m, name, scope) : (unnamed ?? UNKNOWN_TYPE);
  });
}

/** The type that a declaration starts with. */
export function specifiedType(m: Machine, declaration: Syntax, scope: Scope): CType {
  const type = typeOf(m, declaration.child('type'), scope);
  const isConst = declaration.children.some(
    (c) => c.type === 'type_qualifier' && c.text.startsWith('const'),
  );
  return isConst && type.pointers === 0 ? { ...type, isConst } : type;
}

export function declaredType(m: Machine, base: CType, declarator: Declarator, scope: Scope): CType {
  return {
    ...base,
    pointers: base.pointers + declarator.pointers,
    lengths: [...declarator.lengths.map((length) => quantityAt(m, length, scope)), ...base.lengths],
    isReference: declarator.isReference || base.isReference,
  };
}

/** The type of a parameter, or of anything else with a single declarator. */
export function fullType(m: Machine, node: Syntax, scope: Scope): CType {
  return declaredType(
    m,
    specifiedType(m, node, scope),
    readDeclarator(node.child('declarator')),
    scope,
  );
}
