import { FETCH_ARGUMENTS } from '../../../sampler/fetches.ts';
import { KernelError, quote } from '../kernel-error.ts';
import { type Type, typeNamed } from '../types.ts';
import {
  type Context,
  checkArgumentCount,
  convertValue,
  readType,
  scalarOf,
  type Value,
  zeroOf,
} from './context.ts';
import { type Call, fetchCall, isAddress } from './fetch-calls.ts';
import { LIBRARY, type LibraryFunction } from './library.ts';
import { writablePlace, write } from './places.ts';
import { need, partsOf, type Syntax, unsupported } from './syntax.ts';

function readCall(node: Syntax): Call {
  const callee = need(node, 'function');
  const args = partsOf(need(node, 'arguments'));
  if (callee.type !== 'template_function') {
    return { node, name: callee.text.replace(/^(std)?::/, ''), template: null, args };
  }
  const [template, ...more] = partsOf(need(callee, 'arguments'));
  if (!template || more.length) throw unsupported(callee);
  return { node, name: need(callee, 'name').text, template, args };
}

function cast(c: Context, { node, args }: Call, type: Type): Value {
  if (!args.length) return zeroOf(c, type);
  if (args.length > 1)
    throw new KernelError(node, 'A cast takes one value; make_… builds a vector.');
  return convertValue(c, node, c.expression(args[0]), type);
}

/** One scalar fills all members, as in helper_math.h. */
function makeVector(c: Context, { node, name, args }: Call, type: Type): Value {
  if (args.length !== 1) checkArgumentCount(node, name, args.length, type.members);
  const parts = args.map((arg) => c.build.convert(scalarOf(c, arg), type.scalar));
  return { type, parts: args.length === 1 ? Array(type.members).fill(parts[0]) : parts };
}

function libraryCall(c: Context, node: Syntax, name: string, args: Value[]): Value {
  const { arity, isInexact, call } = LIBRARY.get(name) as LibraryFunction;
  checkArgumentCount(node, name, args.length, arity);
  if (isInexact) c.inexact.add(name);
  return call(c.build, node, args);
}

function sineAndCosine(c: Context, { node, name, args }: Call): Value {
  checkArgumentCount(node, name, args.length, 3);
  const angle = c.expression(args[0]);
  const results = ['sin', 'cos'].map((half, index) => {
    const address = args[index + 1];
    if (!isAddress(address)) throw new KernelError(node, `Write ${name}(angle, &sine, &cosine).`);
    const value = libraryCall(c, node, name.replace('sincos', half), [angle]);
    return write(c, writablePlace(c, need(address, 'argument')), value);
  });
  return results[0];
}

export function call(c: Context, node: Syntax): Value {
  const written = readCall(node);
  const { name, template, args } = written;
  if (Object.hasOwn(FETCH_ARGUMENTS, name)) return fetchCall(c, written);
  if (name === 'static_cast' && template) return cast(c, written, readType(template));
  const type = typeNamed(name);
  if (type) return cast(c, written, type);
  const made = name.startsWith('make_') ? typeNamed(name.slice('make_'.length)) : undefined;
  if (made?.members) return makeVector(c, written, made);
  if (/^(sincos(pi)?f?|__sincosf)$/.test(name)) return sineAndCosine(c, written);
  if (!LIBRARY.has(name)) {
    throw new KernelError(need(node, 'function'), `${quote(name)} is not a supported function.`);
  }
  return libraryCall(c, node, name, args.map(c.expression));
}
