import { countText } from '../../../sampler/count-text.ts';
import { identifiers } from '../../../scene/identifiers.ts';
import { BLOCK_SIDE, MAX_KERNEL_LENGTH } from '../../../scene/kernel-spec.ts';
import type { Scene } from '../../../scene/scene.ts';
import type { Parse } from '../../parser.ts';
import { KernelError } from '../kernel-error.ts';
import { LOOPS } from '../loops.ts';
import type { Program, Register } from '../program.ts';
import { commonScalar, scalarType, type Type, typeName } from '../types.ts';
import { Builder } from './builder.ts';
import type { Context, Variable } from './context.ts';
import { variableRegister } from './declarations.ts';
import { expression } from './expressions.ts';
import { blockOf } from './statements.ts';
import { readSyntax } from './syntax.ts';

function predefined(parts: Register[], isConst: boolean): Variable {
  const type = { scalar: parts[0].scalar, members: parts.length > 1 ? parts.length : 0 };
  return { type, lengths: [], isConst, parts, isSet: null };
}

function launchVariables(build: Builder, inputs: Program['inputs']): [string, Variable][] {
  const [zero, one, side, slack] = [0, 1, BLOCK_SIDE, BLOCK_SIDE - 1].map((value) =>
    build.constant('uint', value),
  );
  const block = (index: Register): Register => build.compute('uint', LOOPS.divide, index, side);
  const blocks = (length: Register): Register =>
    block(build.compute('uint', LOOPS.add, length, slack));
  const thread = (index: Register): Register => build.compute('uint', LOOPS.and, index, slack);
  const { x, y, width, height } = inputs;
  return [
    ['threadIdx', predefined([thread(x), thread(y), zero], true)],
    ['blockIdx', predefined([block(x), block(y), zero], true)],
    ['blockDim', predefined([side, side, one], true)],
    ['gridDim', predefined([blocks(width), blocks(height), one], true)],
    ...Object.entries({ x, y, width, height }).map(([name, input]): [string, Variable] => [
      name,
      predefined([variableRegister(build, input)], false),
    ]),
  ];
}

/** Scalars meet in their common type; vectors must agree. */
function returnType({ returns }: Context, source: string): Type {
  if (!returns.length) {
    const end = source.trimEnd().length;
    const span = { from: Math.max(end - 1, 0), to: end };
    throw new KernelError(
      span,
      "The kernel returns nothing: end it with `return` and the pixel's value.",
    );
  }
  const first = returns[0].value.type;
  const other = returns.filter(({ value }) => typeName(value.type) !== typeName(first));
  if (!other.length) return first;
  const clash = other.find(({ value }) => value.type.members || first.members);
  if (!clash) return scalarType(commonScalar(...returns.map(({ value }) => value.type.scalar)));
  const [here, earlier] = [typeName(clash.value.type), typeName(first)];
  throw new KernelError(clash.span, `This returns a ${here}, and an earlier line a ${earlier}.`);
}

/** Compiles a kernel's body over the scene's textures and sliders, or throws a `KernelError`. */
export function compileKernel(parse: Parse, scene: Scene, source: string): Program {
  if (source.length > MAX_KERNEL_LENGTH) {
    const limit = countText(MAX_KERNEL_LENGTH);
    const span = { from: MAX_KERNEL_LENGTH, to: source.length };
    throw new KernelError(span, `A kernel has at most ${limit} characters.`);
  }
  const build = new Builder();
  const [x, y, width, height] = Array.from({ length: 4 }, () => build.register('int'));
  const sliders = scene.kernel.sliders.map(() => build.register('float'));
  const inputs = { x, y, width, height, sliders };
  const names = identifiers(scene);
  const c: Context = {
    build,
    scene,
    textures: new Map(scene.textures.map((texture) => [names.get(texture.id) as string, texture])),
    scopes: [
      new Map(scene.kernel.sliders.map(({ name }, i) => [name, predefined([sliders[i]], true)])),
    ],
    enclosing: [],
    fetches: [],
    returns: [],
    inexact: new Set(),
    expression: (node) => expression(c, node),
  };
  const prologue = build.blockOf(() => c.scopes.push(new Map(launchVariables(build, inputs))));
  const body = [...prologue, ...blockOf(c, readSyntax(parse, source))];
  const { registers } = build;
  const returns = returnType(c, source);
  return { body, registers, inputs, returns, fetches: c.fetches, inexact: [...c.inexact] };
}
