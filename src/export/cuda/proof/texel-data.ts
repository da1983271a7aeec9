import type { TexelArray } from '../../../sampler/formats.ts';
import { bytesOf } from '../../../sampler/texel-block.ts';
import { mipChain } from '../../../scene/mip-chain.ts';
import { resourceShape } from '../../../scene/resource-shape.ts';
import type { TextureSpec } from '../../../scene/texture-spec.ts';
import { cType } from '../c-types.ts';
import { floatLiteral, type Lines } from '../lines.ts';
import type { Plan } from '../plan.ts';

const MAX_INLINE_BYTES = 256 * 1024;

export interface DataFile {
  name: string;
  bytes: Uint8Array;
}

/** What a program copies to the GPU: every mip level, one after another. */
export function uploadedTexels(texture: TextureSpec, data: TexelArray): TexelArray {
  const { levels } = resourceShape(texture);
  return levels > 1 ? mipChain({ ...texture, data }, levels) : data;
}

/** Halves, and floats among which is a NaN, are written as their bits. */
function literals({ type }: TextureSpec, data: TexelArray): { type: string; texts: string[] } {
  const hex = (bits: number): string => `0x${bits.toString(16)}`;
  if (type === 'float16') return { type: 'uint16_t', texts: Array.from(data, hex) };
  if (type !== 'float32')
    return { type: cType({ type, channels: 1 }), texts: Array.from(data, String) };
  if (!data.some(Number.isNaN)) return { type: 'float', texts: Array.from(data, floatLiteral) };
  const words = new Uint32Array(data.buffer, data.byteOffset, data.length);
  return { type: 'uint32_t', texts: Array.from(words, hex) };
}

/** `bytes` is the expression that gives the program the texels, from its own text or a file. */
export function texelData(
  { stem, texture }: Plan,
  data: TexelArray,
): { lines: Lines; bytes: string; file?: DataFile } {
  if (data.byteLength > MAX_INLINE_BYTES) {
    // The id tells apart names that differ only in case.
    const file = { name: `${stem}-${texture.id}.bin`, bytes: bytesOf(data) };
    return { lines: [], bytes: `load("${file.name}", ${data.byteLength})`, file };
  }
  const { type, texts } = literals(texture, data);
  const perLine = texture.type.endsWith('8') ? 16 : 8;
  const rows = Array.from(
    { length: Math.ceil(texts.length / perLine) },
    (_, row) => `  ${texts.slice(row * perLine, (row + 1) * perLine).join(', ')},`,
  );
  return {
    lines: [`const ${type} ${stem}_texels[] = {`, rows, '};'],
    bytes: `inlined(${stem}_texels)`,
  };
}
