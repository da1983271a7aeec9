import { createTexture } from '../../src/sampler/index.ts';

const VIEW = 1024;
const POINTS = 512 * 512;

function randomTexture(format, size) {
  const isFloat = format === 'float';
  const count = size.reduce((product, length) => product * length);
  const data = isFloat ? new Float32Array(count) : new Uint8Array(4 * count);
  for (let i = 0; i < data.length; i++) data[i] = Math.random() * (isFloat ? 1 : 256);
  return createTexture({
    ...(isFloat
      ? { type: 'float32' }
      : { type: 'uint8', channels: 4, readMode: 'normalizedFloat' }),
    size,
    data,
    filterMode: 'linear',
    addressMode: ['clamp', 'clamp', 'clamp'],
  });
}

/** A view of the whole texture, panned by a random part of a pixel; of a volume, at a random z. */
export function view(format, size) {
  const args = size.map((length, axis) => {
    const pan = Math.random();
    if (axis === 2) return { per: 'grid', values: Float32Array.of(0.5 + pan * (length - 1)) };
    const values = Float32Array.from({ length: VIEW }, (_, i) => ((i + pan) * length) / VIEW);
    return { per: axis === 0 ? 'column' : 'row', values };
  });
  return { texture: randomTexture(format, size), coordinates: { width: VIEW, height: VIEW, args } };
}

/** Random points between the outermost texel centres, where every peer is defined. */
export function scatter(format, size) {
  const args = size.map((length) => ({
    per: 'sample',
    values: Float32Array.from({ length: POINTS }, () => 0.5 + Math.random() * (length - 1)),
  }));
  return { texture: randomTexture(format, size), coordinates: { width: 512, height: 512, args } };
}

/** One argument's value at every sample. */
export function expand({ width, height, args }, slot) {
  const { per, values } = args[slot];
  const all = new Float32Array(width * height);
  for (let i = 0; i < all.length; i++) {
    all[i] =
      values[
        per === 'sample'
          ? i
          : per === 'column'
            ? i % width
            : per === 'row'
              ? Math.floor(i / width)
              : 0
      ];
  }
  return all;
}
