import { CudaError } from './cuda-error.ts';
import type { Texture } from './descriptor.ts';
import type { Request } from './fetch-one.ts';
import {
  FETCH_ARGUMENTS,
  type FetchCall,
  isIntegerArgument,
  MODELS,
  type Model,
} from './fetches.ts';
import { planOf } from './plan.ts';
import { notOneOf } from './validate.ts';

/** Checks a call that has `argumentCount` arguments. */
export function requestOf(
  texture: Texture,
  call: FetchCall,
  argumentCount: number,
  model: Model = 'hardware',
): Request {
  const plan = planOf(texture, call);
  const names = FETCH_ARGUMENTS[call.fetch];
  const fault =
    argumentCount === names.length
      ? notOneOf('model', model, MODELS)
      : `${call.fetch} takes the arguments ${names.join(', ')}`;
  if (fault) throw new CudaError('cudaErrorInvalidValue', fault);
  return { plan, component: call.component ?? 0, model };
}

const converted = new Float64Array(4);

/** The arguments as the GPU gets them, as float32 or int32, in an array that the next call reuses. */
export function convertArguments({ fetch }: FetchCall, args: readonly number[]): Float64Array {
  const names = FETCH_ARGUMENTS[fetch];
  for (let i = 0; i < names.length; i++) {
    converted[i] = isIntegerArgument(names[i]) ? args[i] | 0 : Math.fround(args[i]);
  }
  return converted;
}
