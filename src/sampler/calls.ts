import { resultType, type Texture } from './descriptor.ts';
import { fetchOne } from './fetch-one.ts';
import { type FetchCall, type Model, wordsPerFetch } from './fetches.ts';
import { TYPE_INFO } from './formats.ts';
import { convertArguments, requestOf } from './request.ts';

export type Four = [number, number, number, number];

/** What a fetch from this texture returns: a number for one channel, otherwise a tuple. */
export type Texel<T extends Texture> = { 1: number; 2: [number, number]; 4: Four }[T['channels']];

export interface CallOptions {
  model?: Model;
}

const words = new Uint32Array(4);
const VIEWS = {
  unsigned: words,
  signed: new Int32Array(words.buffer),
  float: new Float32Array(words.buffer),
};

function run<Result>(
  texture: Texture,
  call: FetchCall,
  args: number[],
  options?: CallOptions,
): Result {
  const request = requestOf(texture, call, args.length, options?.model);
  fetchOne(request, convertArguments(call, args), words, 0);
  const values = VIEWS[TYPE_INFO[resultType(texture)].kind];
  const count = wordsPerFetch(texture, call);
  if (count === 1) return values[0] as Result;
  if (count === 2) return [values[0], values[1]] as Result;
  return [values[0], values[1], values[2], values[3]] as Result;
}

export function tex1D<T extends Texture>(texture: T, x: number, options?: CallOptions): Texel<T> {
  return run(texture, { fetch: 'tex1D' }, [x], options);
}

export function tex2D<T extends Texture>(
  texture: T,
  x: number,
  y: number,
  options?: CallOptions,
): Texel<T> {
  return run(texture, { fetch: 'tex2D' }, [x, y], options);
}

export function tex3D<T extends Texture>(
  texture: T,
  x: number,
  y: number,
  z: number,
  options?: CallOptions,
): Texel<T> {
  return run(texture, { fetch: 'tex3D' }, [x, y, z], options);
}

export function tex1Dfetch<T extends Texture>(
  texture: T,
  index: number,
  options?: CallOptions,
): Texel<T> {
  return run(texture, { fetch: 'tex1Dfetch' }, [index], options);
}

export function tex1DLayered<T extends Texture>(
  texture: T,
  x: number,
  layer: number,
  options?: CallOptions,
): Texel<T> {
  return run(texture, { fetch: 'tex1DLayered' }, [x, layer], options);
}

export function tex2DLayered<T extends Texture>(
  texture: T,
  x: number,
  y: number,
  layer: number,
  options?: CallOptions,
): Texel<T> {
  return run(texture, { fetch: 'tex2DLayered' }, [x, y, layer], options);
}

export function tex1DLod<T extends Texture>(
  texture: T,
  x: number,
  lod: number,
  options?: CallOptions,
): Texel<T> {
  return run(texture, { fetch: 'tex1DLod' }, [x, lod], options);
}

export function tex2DLod<T extends Texture>(
  texture: T,
  x: number,
  y: number,
  lod: number,
  options?: CallOptions,
): Texel<T> {
  return run(texture, { fetch: 'tex2DLod' }, [x, y, lod], options);
}

export function tex3DLod<T extends Texture>(
  texture: T,
  x: number,
  y: number,
  z: number,
  lod: number,
  options?: CallOptions,
): Texel<T> {
  return run(texture, { fetch: 'tex3DLod' }, [x, y, z, lod], options);
}

/** One channel of the four texels around (x, y), in the order (0,1), (1,1), (1,0), (0,0). */
export function tex2Dgather(
  texture: Texture,
  x: number,
  y: number,
  component = 0,
  options?: CallOptions,
): Four {
  return run(texture, { fetch: 'tex2Dgather', component }, [x, y], options);
}
