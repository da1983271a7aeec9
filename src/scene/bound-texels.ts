import { dataLength } from '../sampler/create-texture.ts';
import { type TexelArray, TYPE_INFO } from '../sampler/formats.ts';
import { blockBytes, bytesOf } from '../sampler/texel-block.ts';
import { mipChain } from './mip-chain.ts';
import type { Reading } from './reading.ts';

/** The data of `reading.setup`, from the texture's own texels: that same array, where it can be. */
export function boundTexels(reading: Reading, texels: TexelArray): TexelArray {
  if (!layoutKey(reading)) return texels;
  const { setup, layout } = reading;
  const data = new TYPE_INFO[setup.type].Array(dataLength(setup));
  if (layout.kind === 'leading') {
    const { levels } = setup;
    const own = levels > 1 ? mipChain({ ...layout.own, data: texels }, levels) : texels;
    if (own.length === data.length && layout.own.type === setup.type) return own;
    bytesOf(data).set(bytesOf(own).subarray(0, data.byteLength));
  } else if (layout.kind === 'window') {
    const { start, pitch, height, dataPitch, dataRowBytes } = layout;
    const [from, to] = [bytesOf(texels), bytesOf(data)];
    const rowBytes = to.length / height;
    for (let row = 0; row < height; row++) {
      const address = start + row * pitch;
      const first = Math.floor(address / dataPitch) * dataRowBytes + (address % dataPitch);
      to.set(from.subarray(first, first + rowBytes), row * rowBytes);
    }
  }
  return data;
}

/** Empty if `boundTexels` returns its input; otherwise equal for readings that rearrange it alike. */
export function layoutKey({ setup, layout }: Reading): string {
  const { type, channels, size, layers, levels } = setup;
  const bytes = dataLength(setup) * TYPE_INFO[type].bytes;
  const isWhole =
    layout.kind !== 'zeros' && layout.own.type === type && bytes === blockBytes(layout.own);
  const isInPlace =
    layout.kind !== 'window' ||
    (layout.start === 0 &&
      (layout.height === 1 || layout.pitch === layout.dataPitch) &&
      bytes === layout.height * layout.dataRowBytes);
  return isWhole && isInPlace ? '' : JSON.stringify([type, channels, size, layers, levels, layout]);
}
