import { CudaError } from './cuda-error.ts';
import { resultType, type Texture } from './descriptor.ts';
import {
  type Argument,
  type Coordinates,
  FETCH_ARGUMENTS,
  type FetchCall,
  isIntegerArgument,
  type Model,
  wordsPerFetch,
} from './fetches.ts';
import { TYPE_INFO } from './formats.ts';
import { requestOf } from './request.ts';
import { fetchAll } from './runs/fetch-all.ts';

export interface FetchOptions {
  model?: Model;
  /** Where to write the words. It may be longer than needed. */
  out?: Uint32Array;
}

/** `width` × `height` fetches, row by row: `wordsPerFetch` raw words for each. */
export function fetchGrid(
  texture: Texture,
  call: FetchCall,
  coordinates: Coordinates,
  options: FetchOptions = {},
): Uint32Array {
  const { width, height } = coordinates;
  const request = requestOf(texture, call, coordinates.args.length, options.model);
  const args = checkedArguments(call, coordinates);
  const length = width * height * wordsPerFetch(texture, call);
  const out = options.out ?? new Uint32Array(length);
  if (out.length < length) {
    throw new CudaError('cudaErrorInvalidValue', `out has ${out.length} of ${length} words`);
  }
  fetchAll(request, { width, height, args }, out);
  return out.length === length ? out : out.subarray(0, length);
}

/**
 * Many fetches: one array for each argument, or a number for one that stays the same. The values
 * come with their channels interleaved, in the 32-bit array that suits the texture.
 */
export function fetchBatch(
  texture: Texture,
  call: FetchCall | FetchCall['fetch'],
  args: readonly (ArrayLike<number> | number)[],
  options?: FetchOptions,
): Float32Array | Int32Array | Uint32Array {
  const lengths = args.flatMap((values) => (typeof values === 'number' ? [] : values.length));
  const coordinates = {
    width: lengths.length > 0 ? Math.max(...lengths) : 1,
    height: 1,
    args: args.map((values) =>
      typeof values === 'number' ? { per: 'grid', values: [values] } : { per: 'sample', values },
    ),
  } as unknown as Coordinates;
  const fetchCall = typeof call === 'string' ? { fetch: call } : call;
  const { buffer, byteOffset, length } = fetchGrid(texture, fetchCall, coordinates, options);
  const { kind } = TYPE_INFO[resultType(texture)];
  const Values = { float: Float32Array, signed: Int32Array, unsigned: Uint32Array }[kind];
  return new Values(buffer as ArrayBuffer, byteOffset, length);
}

function checkedArguments({ fetch }: FetchCall, { width, height, args }: Coordinates): Argument[] {
  if (![width, height].every((length) => Number.isInteger(length) && length >= 0)) {
    throw new CudaError('cudaErrorInvalidValue', 'width and height must be whole numbers');
  }
  return args.map(({ per, values }, slot) => {
    const name = FETCH_ARGUMENTS[fetch][slot];
    const length = { grid: 1, column: width, row: height, sample: width * height }[per];
    if (!(values.length >= length)) {
      const cause = `${name} has ${values.length} values, but one for each ${per} makes ${length}`;
      throw new CudaError('cudaErrorInvalidValue', cause);
    }
    const Values = isIntegerArgument(name) ? Int32Array : Float32Array;
    return { per, values: values instanceof Values ? values : new Values(values) };
  });
}
