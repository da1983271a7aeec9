import type { Call, Flow, Machine } from './machine.ts';
import { read } from './places.ts';
import {
  type Callable,
  type Cell,
  isEmpty,
  markEscaped,
  quantityOf,
  result,
  ZERO,
} from './values.ts';

/** An error check around a call, or a function that only looks at its arguments. */
const HARMLESS =
  /^(s?n?f?printf|f?puts|f?flush|assert|static_assert|\w*[Ll][Aa][Ss][Tt]_?(Cuda)?[Ee][Rr][Rr]\w*|[A-Z_]*LOG\w*|__syncthreads|atomic\w+|\w*[Tt]imer\w*|clock|s?rand|ato[if])$/;

const GETTER =
  /^(width|height|depth|size|cols|rows|pitch|step|data|data_ptr|ptr|c_str|name|empty)$/;

/** Words in the name of a function that may keep a handle, or destroy it. */
const TAKES_OVER =
  /(^|_)(destroy|free|release|delete|clean|dispose|add|push|store|regist|own|(re)?set|keep|wrap|make|create|guard|scope|unique|shared|insert|emplace|append|put|attach|assign|(en)?queue|track|manage|adopt|defer|cache)/i;

function mayCall(m: Machine, lambda: Callable, call: Call): void {
  const args = lambda.candidates[0].parameters.map(() => m.unknown());
  const called = (): Flow => {
    m.invoke(lambda, { ...call, args, self: undefined });
    m.isAborting = false;
    return 'next';
  };
  m.branch(m.store.unknown(), [called, () => 'next']);
}

/** A function that wasn't pasted may change whatever it can reach. */
export function callUnseen(m: Machine, call: Call): Cell {
  const { name, args, self, node } = call;
  const inner = node.child('arguments')?.children[0];
  if (inner && /^(\w+ ?= ?)?cu(da)?[A-Z]\w* ?[(<]/.test(inner.text)) return result(ZERO);
  if (HARMLESS.test(name)) return m.unknown(name);
  if (!m.isOnDevice && !(self && GETTER.test(name))) m.library.missed(call);
  for (const argument of self ? [self, ...args] : args) {
    const value = read(argument);
    if (argument === self || TAKES_OVER.test(name.replace(/(?<=[a-z])(?=[A-Z])/g, '_')))
      markEscaped([argument]);
    if (value.kind === 'pointer' && !argument.type?.isConst) m.store.forget(value.target);
    if (value.kind === 'function' && value.closure) mayCall(m, value, call);
    // It may be taken by reference. A number that has a value probably isn't.
    const isOpen =
      isEmpty(value) || (value.kind === 'aggregate' && (argument !== self || !!self.type?.record));
    if (isOpen && argument.name !== undefined && !argument.type?.isConst) m.store.forget(argument);
  }
  const operands = (self ? [self, ...args] : args).map(
    ({ value }) => quantityOf(value) ?? m.store.unknown(),
  );
  // Getters such as `width()` give the same answer each time.
  const isPure = self ? args.length === 0 : m.isOnDevice;
  const outcome = result(
    isPure ? m.store.derived(name, operands, { name: `${name}()` }) : m.store.unknown(`${name}()`),
  );
  if (!m.isOnDevice) m.unseenResults.set(outcome, args);
  return outcome;
}
