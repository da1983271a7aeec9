import { textureFindings } from '../../../rules/findings.ts';
import { outcomeOf } from '../../../rules/outcome.ts';
import { outcomeMessage } from '../../../rules/shown-outcome.ts';
import { FETCH_ARGUMENTS, type FetchName, isIntegerArgument } from '../../../sampler/fetches.ts';
import { type ChannelCount, formatName } from '../../../sampler/formats.ts';
import type { WrittenFetch } from '../../../scene/reading.ts';
import type { TextureSpec } from '../../../scene/texture-spec.ts';
import { KernelError, quote, SetupError } from '../kernel-error.ts';
import { commonScalar, partCount, SCALARS, scalarOfResult, type Type, typeName } from '../types.ts';
import { type Context, checkArgumentCount, readType, scalarOf, type Value } from './context.ts';
import { integerConstant } from './initializers.ts';
import { placeOf, writablePlace, write } from './places.ts';
import { need, type Syntax } from './syntax.ts';

export interface Call {
  node: Syntax;
  name: string;
  /** What stands between `<` and `>`. */
  template: Syntax | null;
  args: Syntax[];
}

export const isAddress = (node?: Syntax): node is Syntax =>
  node?.type === 'pointer_expression' && node.text.startsWith('&');

function textureNamed(c: Context, node: Syntax): TextureSpec {
  if (placeOf(c, node))
    throw new KernelError(node, `${quote(node.text)} is a variable here, not a texture.`);
  const texture = c.textures.get(node.text);
  if (texture) return texture;
  const names = [...c.textures.keys()].slice(0, 12).join(', ') || 'none';
  throw new KernelError(node, `${quote(node.text)} is not a texture. The scene has: ${names}.`);
}

function returnedFormat({ node, name }: Call, type: Type): WrittenFetch['returns'] {
  const isAllowed = name === 'tex2Dgather' ? type.members === 4 : type.members !== 3;
  if (!isAllowed || type.scalar === 'bool' || type.scalar === 'double') {
    throw new KernelError(node, `CUDA has no ${name} that returns a ${typeName(type)}.`);
  }
  return { type: SCALARS[type.scalar].result, channels: partCount(type) as ChannelCount };
}

/** `tex2D<T>(t, x, y)`, the legacy `tex2D(t, x, y)`, or `tex2D(&result, t, x, y)`. */
export function fetchCall(c: Context, call: Call): Value {
  const { build } = c;
  const { node } = call;
  const fetch = call.name as FetchName;
  const names = FETCH_ARGUMENTS[fetch];
  const target = isAddress(call.args[0]) && writablePlace(c, need(call.args[0], 'argument'));
  const [handle, ...args] = call.args.slice(target ? 1 : 0);
  const chosen = fetch === 'tex2Dgather' && args.length > names.length ? args.pop() : undefined;
  const signature = `${fetch}(texture, ${names.join(', ')})`;
  checkArgumentCount(node, signature, handle ? args.length + 1 : 0, names.length + 1);
  const component = chosen ? integerConstant(c, chosen, 'The component') : 0;
  if (component < 0 || component > 3) throw new KernelError(node, 'The component is 0, 1, 2 or 3.');

  const texture = textureNamed(c, handle);
  const stated = call.template ? readType(call.template) : target ? target.type : null;
  const returns = stated && returnedFormat(call, stated);
  const binding = { ...texture.binding, fetch, component, returns };
  const outcome = outcomeOf(c.scene, { ...texture, binding });
  if (outcome.kind !== 'reads') {
    const { headline, detail } = outcomeMessage(outcome);
    throw new SetupError(node, { headline: `${handle.text}: ${headline}`, detail });
  }
  const { reading } = outcome;
  const format = reading.written.returns;
  if (returns && formatName(returns) !== formatName(format)) {
    const problem = `${handle.text} is a texture reference, so this fetch returns a ${formatName(format)}.`;
    throw new KernelError(call.template ?? node, problem);
  }
  const scalar = scalarOfResult(format.type);
  const type = stated ?? { scalar, members: format.channels > 1 ? format.channels : 0 };

  const known = new Set(textureFindings(c.scene, texture).map(({ rule }) => rule));
  const site = {
    span: { from: node.from, to: node.to },
    argumentSpans: args.map(({ from, to }) => ({ from, to })),
    texture,
    reading,
    findings: textureFindings(c.scene, { ...texture, binding }).filter(
      ({ rule }) => !known.has(rule),
    ),
  };
  const coordinates = args.map((arg, index) =>
    build.convert(scalarOf(c, arg), isIntegerArgument(names[index]) ? 'int' : 'float'),
  );
  const outs = Array.from({ length: format.channels }, () => build.register(commonScalar(scalar)));
  c.fetches.push(site);
  build.emit({ kind: 'fetch', site, args: coordinates, outs });
  const value = { type, parts: outs.map((word) => build.convert(word, scalar)) };
  return target ? write(c, target, value) : value;
}
