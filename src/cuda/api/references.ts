import type { CodeTexture } from '../../rules/code/code-facts.ts';
import type { SetupFacts } from '../../rules/facts.ts';
import { READ_MODES } from '../../sampler/descriptor.ts';
import type { ReferenceType } from '../../scene/binding.ts';
import type { Declared } from '../evaluate/machine.ts';
import { isContainer } from '../evaluate/places.ts';
import { pointeeType } from '../evaluate/sizes.ts';
import {
  type Cell,
  type CType,
  isType,
  numberOf,
  quantityOf,
  type Value,
  ZERO,
} from '../evaluate/values.ts';
import type { Syntax } from '../source/syntax.ts';
import { descOfType, descValue, readModes } from './descriptors.ts';
import { Reference, TextureHandle } from './handles.ts';
import { newTexture, withModes } from './resources.ts';
import type { Trace } from './trace.ts';

const REFERENCE_TYPES: Record<number, ReferenceType> = {
  1: '1D',
  2: '2D',
  3: '3D',
  241: '1DLayered',
  242: '2DLayered',
};

/** Hidden members of a reference's struct: they are copied, merged and forgotten with it. */
const SELF = '#reference';
const BINDING = '#binding';

export function register(trace: Trace, reference: Reference): Reference {
  trace.m.store.part(reference.cell, SELF).value = reference;
  const named = trace.references.get(reference.name) ?? [];
  named.push(reference);
  trace.references.set(reference.name, named);
  return reference;
}

export const bindingCell = (trace: Trace, { cell }: Reference): Cell =>
  trace.m.store.part(cell, BINDING);

export function knownReference(trace: Trace, cell: Cell): Reference | undefined {
  const { value } = cell.value.kind === 'aggregate' ? trace.field(cell, SELF) : cell;
  return value instanceof Reference
    ? value
    : cell.reference instanceof Reference
      ? cell.reference
      : undefined;
}

/** The reference that a variable is. One whose declaration wasn't pasted has unknown modes. */
export function referenceOf(trace: Trace, cell: Cell, at: Syntax): Reference {
  const type = cell.type?.name === 'texture' ? cell.type : undefined;
  const reference =
    knownReference(trace, cell) ??
    register(trace, new Reference(cell.name || 'texture', at, cell, 'unknown', undefined, type));
  if (reference.cell === cell) cell.reference = reference;
  return reference;
}

export function declareReference(
  trace: Trace,
  { cell, node, scope, kind, specifiers, args }: Declared,
): void {
  const { type, name = 'texture' } = cell;
  if (isContainer(type) && pointeeType(type)?.name === 'texture' && !pointeeType(type)?.pointers)
    trace.code.misplacedReferences.push({ name, at: node, place: 'array' });
  if (type?.name !== 'texture' || type.record || type.args.length === 0 || type.pointers > 0)
    return;
  const isArgument = kind === 'parameter' && specifiers === '__global__';
  if (type.lengths.length > 0 || isArgument) {
    trace.code.misplacedReferences.push({
      name,
      at: node,
      place: isArgument ? 'kernel argument' : 'array',
    });
  }
  if (kind === 'parameter') return;
  const isExtern = /\bextern\b/.test(specifiers) && !/"C"/.test(specifiers);
  const twin = trace.references
    .get(name)
    ?.find((each) => each.unit === scope.unit && each.cell === scope.names.get(name));
  const [normalized, filterMode, mode, desc] = args.map(({ value }) => value);
  const texel = isType(type.args[0]) ? descOfType(type.args[0]) : undefined;
  const fields: Record<string, Value> = {
    normalized: normalized ?? ZERO,
    filterMode: filterMode ?? ZERO,
    addressMode: mode ? trace.struct({ 0: mode, 1: mode, 2: mode }, node).value : ZERO,
    channelDesc: desc ?? descValue(trace, texel, node).value,
  };
  // `extern` and then the definition, in one unit, are one reference.
  if (twin) {
    if (!isExtern) twin.origin = 'global';
    return;
  }
  cell.value = trace.struct(fields, node).value;
  const isStaticMember = kind === 'member' && /\bstatic\b/.test(specifiers);
  const origin = isStaticMember
    ? 'unknown'
    : kind !== 'global'
      ? 'local'
      : isExtern
        ? 'extern'
        : 'global';
  cell.reference = register(trace, new Reference(name, node, cell, origin, scope.unit, type));
}

function declaredFacts(type?: CType): Partial<SetupFacts> {
  if (!type) return {};
  const [texel, dimensions, readMode] = type.args;
  const code = (arg: CType['args'][number]) =>
    isType(arg) ? -1 : (numberOf(quantityOf(arg)) ?? -1);
  return {
    declared: isType(texel) ? descOfType(texel) : undefined,
    referenceType: dimensions ? REFERENCE_TYPES[code(dimensions)] : '1D',
    readMode: readMode ? READ_MODES[code(readMode)] : 'elementType',
  };
}

/** The `texture<>` that a driver handle stands for. */
function declarationOf(trace: Trace, reference: Reference): Reference | undefined {
  return reference.origin === 'driver'
    ? trace.references.get(reference.name)?.find(({ type }) => type)
    : reference;
}

/** A reference before any bind: what its declaration says. */
export function declaredTexture(trace: Trace, reference: Reference): CodeTexture {
  const { type, at, unit } = declarationOf(trace, reference) ?? reference;
  const compiler = unit && (unit.isHostOnly ? 'host' : 'nvcc');
  const texture = newTexture(reference.name, at, {
    api: 'reference',
    compiler,
    ...declaredFacts(type),
  });
  texture.facts.lookup = reference.lookup?.by;
  texture.places = {
    api: at,
    cuda: at,
    compiler: at,
    declared: at,
    readMode: at,
    referenceType: at,
    lookup: reference.lookup?.at,
  };
  texture.isFromDriver = reference.origin === 'driver';
  texture.isDeclared = !!type || reference.origin !== 'driver';
  return texture;
}

/** A binding with the reference's modes as they are now, since they apply at each launch. */
export function currentVersion(
  trace: Trace,
  reference: Reference,
  binding: TextureHandle,
): CodeTexture {
  const isDriver = reference.origin === 'driver';
  const modes = readModes(
    trace,
    reference.cell,
    isDriver ? 'driver' : 'reference',
    binding.texture.at,
  );
  delete modes.facts.readMode;
  delete modes.places.readMode;
  const key = JSON.stringify([modes.facts, !modes.promotesIntegers]);
  const version = binding.versions.get(key) ?? withModes(binding.texture, modes);
  const memory = trace.memoryOf.get(binding.texture);
  if (memory) trace.memoryOf.set(version, memory);
  binding.versions.set(key, version);
  return version;
}

/** Fixes the modes of a binding that no kernel was seen to fetch. */
export function settle(trace: Trace, reference: Reference, isFinal = false): void {
  const binding = bindingCell(trace, reference).value;
  // Functions that are called from elsewhere may have set more modes since.
  if (isFinal && binding instanceof TextureHandle && !binding.wasLaunched) binding.versions.clear();
  if (binding instanceof TextureHandle && binding.versions.size === 0)
    currentVersion(trace, reference, binding);
}

/** An array of references is refused even in a class that is never used. */
export function findMemberArrays({ m, code }: Trace): void {
  for (const [name, { declaration, declarator }] of m.records.flatMap(({ fields }) => [
    ...fields,
  ])) {
    const isArray =
      declarator.type === 'array_declarator' &&
      /^texture ?</.test(declaration.child('type')?.text ?? '');
    if (isArray) code.misplacedReferences.push({ name, at: declarator, place: 'array' });
  }
}
