import type { Call } from '../evaluate/machine.ts';
import { decayed } from '../evaluate/places.ts';
import { typeKey } from '../evaluate/type-text.ts';
import { type Cell, type CType, namedType } from '../evaluate/values.ts';
import type { Trace } from './trace.ts';

/** The runtime's parameters that point to one of `DEPTH_MATTERS`, by place. */
export const POINTER_PARAMETERS: Record<string, Record<number, CType>> = {
  cudaCreateTextureObject: {
    0: namedType('cudaTextureObject_t', 1),
    1: namedType('cudaResourceDesc', 1),
    2: namedType('cudaTextureDesc', 1),
  },
  cudaDestroyTextureObject: { 0: namedType('cudaTextureObject_t') },
  cudaMallocArray: { 0: namedType('cudaArray', 2), 1: namedType('cudaChannelFormatDesc', 1) },
  cudaMalloc3DArray: { 0: namedType('cudaArray', 2), 1: namedType('cudaChannelFormatDesc', 1) },
  cudaBindTextureToArray: { 0: namedType('textureReference', 1), 1: namedType('cudaArray', 1) },
  cudaBindTexture: { 1: namedType('textureReference', 1) },
  cudaBindTexture2D: { 1: namedType('textureReference', 1) },
  cudaGetTextureReference: { 0: namedType('textureReference', 2) },
};

const DEPTH_MATTERS =
  /^(cuda(ResourceDesc|TextureDesc|ChannelFormatDesc|TextureObject_t|Array)|textureReference)$/;

export function checkDepth(
  trace: Trace,
  argument: Cell | undefined,
  wanted: CType,
  call: Call,
): void {
  const given = decayed(argument?.type);
  if (!given || given.name !== wanted.name || !DEPTH_MATTERS.test(given.name)) return;
  if (given.pointers === wanted.pointers || given.lengths.length + wanted.lengths.length > 0)
    return;
  trace.code.depthSlips.push({
    name:
      call.node.child('arguments')?.children[call.args.indexOf(argument as Cell)]?.text ??
      given.name,
    at: call.node,
    call: call.name,
    given: typeKey(given),
    wanted: typeKey(wanted),
  });
  trace.hasMissed = true;
}
