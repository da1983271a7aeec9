import { add, constant, type Quantity } from '../../rules/code/quantity.ts';
import { destroy } from './lifetimes.ts';
import type { Call, Machine } from './machine.ts';
import { construct } from './objects.ts';
import { isContainer, pointee, startOf } from './places.ts';
import { pointeeType } from './sizes.ts';
import { type Cell, LENGTH, markEscaped, quantityOf, result, UNSET, ZERO } from './values.ts';

export function lengthOf(m: Machine, container: Cell): Quantity {
  const [declared] = container.type?.lengths ?? [];
  const counted = container.value.kind === 'aggregate' && container.value.parts.has(LENGTH);
  if (declared && (!counted || declared.terms.every(({ unknowns }) => unknowns.length === 0)))
    return declared;
  return quantityOf(m.store.peek(container.value, LENGTH)) ?? m.store.unknown();
}

export function elementOf(m: Machine, container: Cell, index: Quantity): Cell {
  return pointee(m, { ...startOf(container), index }, pointeeType(container.type));
}

/** The methods of `std::vector`, its like, and smart pointers. */
export function containerMethod(
  m: Machine,
  { name, self, args, node, scope }: Call,
): Cell | undefined {
  if (!self) return undefined;
  const element = pointeeType(self.type);
  const pointerType = element && { ...element, pointers: element.pointers + 1 };
  if (name === 'get' && self.value.kind === 'pointer') return result(self.value, pointerType);
  if (name === 'release' && self.type?.name === 'unique_ptr') {
    const released = result(self.value, pointerType);
    m.store.write(self, ZERO, node);
    return released;
  }
  if (name === 'reset' && self.type?.name.endsWith('_ptr')) {
    markEscaped([self]);
    m.store.write(self, args[0]?.value ?? ZERO, node);
    return m.unknown();
  }
  if (!isContainer(self.type)) return undefined;
  const length = lengthOf(m, self);
  const resize = (to: Quantity) => m.store.write(m.store.part(self, LENGTH), to);
  switch (name) {
    case 'size':
      return result(length);
    case 'reserve':
    case 'empty':
      return m.unknown();
    case 'data':
    case 'begin':
      return result(startOf(self), pointerType);
    case 'front':
    case 'at':
      return elementOf(m, self, args[0] ? (quantityOf(args[0].value) ?? m.store.unknown()) : ZERO);
    case 'back':
      return elementOf(m, self, add(length, constant(-1)));
    case 'clear':
      destroy(m, self, node, scope);
      m.store.write(self, ZERO, node);
      resize(ZERO);
      return m.unknown();
    case 'resize':
      resize(quantityOf(args[0]?.value) ?? m.store.unknown());
      return m.unknown();
    case 'push_back':
    case 'emplace_back': {
      const added = elementOf(m, self, length);
      resize(add(length, constant(1)));
      m.store.write(added, UNSET);
      m.library.declared({ cell: added, node, scope, kind: 'member', specifiers: '', args });
      if (name === 'emplace_back' || !element?.record) construct(m, added, args, node, scope);
      else if (args[0]) {
        // The argument is copied or moved in, and a temporary then dies.
        const isTemporary = args[0].name === undefined && !args[0].isMoved && !!args[0].type;
        construct(m, added, [isTemporary ? { ...args[0], isMoved: true } : args[0]], node, scope);
        if (isTemporary) destroy(m, args[0], node, scope);
      }
      return added;
    }
    default:
      m.store.forget(self);
      markEscaped(args);
      return m.unknown();
  }
}
