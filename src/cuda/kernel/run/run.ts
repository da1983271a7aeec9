import type { ResultType } from '../../../sampler/descriptor.ts';
import { partCount, SCALARS } from '../types.ts';
import { type Launch, Machine, type Observer } from './machine.ts';
import { strideOf } from './transfer.ts';

/** Pixels in a batch: the CPU's should stay in its cache, and the GPU wants few calls. */
export const BATCH_SIZES = { cpu: 2 ** 14, gpu: 2 ** 18 };
/** Long kernels get smaller batches, so that their registers hold no more values than this. */
const MAX_VALUES = 2 ** 25;

export interface KernelOutput {
  width: number;
  height: number;
  /** Row by row. A pixel that returns no value stays 0. */
  words: Uint32Array;
  type: ResultType;
  channels: number;
}

export async function runKernel(
  launch: Launch,
  batchSize: number,
  observer?: Observer,
): Promise<KernelOutput> {
  const { program, width, height } = launch;
  const rowWords = width * strideOf(program.returns);
  const words = new Uint32Array(rowWords * height);
  const lanes = Math.min(batchSize, MAX_VALUES / program.registers.length);
  const rows = Math.max(Math.floor(lanes / width), 1);
  const machine = new Machine(launch, observer);
  for (let top = 0; top < height; top += rows) {
    const tile = { left: 0, top, width, height: Math.min(rows, height - top) };
    await machine.run(tile, words.subarray(top * rowWords));
    await launch.pause?.();
  }
  const type = SCALARS[program.returns.scalar].result;
  return { width, height, words, type, channels: partCount(program.returns) };
}
