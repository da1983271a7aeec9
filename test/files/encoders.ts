import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import encodeWebp, { init } from '@jsquash/webp/encode.js';

const require = createRequire(import.meta.url);
let [webp, jpeg] = [];

/** libwebp, with its own option names. */
export async function webpOf(rgba, [width, height], options) {
  webp ??= init({
    wasmBinary: readFileSync(require.resolve('@jsquash/webp/codec/enc/webp_enc_simd.wasm')),
  });
  await webp;
  return new Uint8Array(await encodeWebp({ data: rgba, width, height }, { exact: 1, ...options }));
}

export const SUBSAMPLING = { '4:4:4': 0, '4:2:2': 1, '4:2:0': 2, grey: 3, '4:4:0': 4, '4:1:1': 5 };

/** libjpeg-turbo, from grey or RGB. */
export async function jpegOf(pixels, [width, height], { sampling, isProgressive, quality = 90 }) {
  jpeg ??= require('@cornerstonejs/codec-libjpeg-turbo-8bit/wasmjs')({ print() {} });
  const encoder = new (await jpeg).JPEGEncoder();
  const componentCount = sampling === 'grey' ? 1 : 3;
  encoder
    .getDecodedBuffer({ width, height, componentCount, bitsPerSample: 8, isSigned: false })
    .set(pixels);
  encoder.setProgressive(Number(isProgressive));
  encoder.setSubSampling(SUBSAMPLING[sampling]);
  encoder.setQuality(quality);
  encoder.encode();
  const bytes = encoder.getEncodedBuffer().slice();
  encoder.delete();
  return bytes;
}

/** Smooth waves, with `noise` levels of seeded noise. */
export function picture([width, height], channels, noise = 8) {
  const pixels = new Uint8Array(width * height * channels);
  const waves = Float32Array.from({ length: width }, (_, x) => 100 * Math.sin(x / 90));
  for (let y = 0, at = 0, state = 1; y < height; y++) {
    const swing = Math.cos(y / 70);
    for (let x = 0; x < width; x++) {
      for (let c = 0; c < channels; c++) {
        state = (Math.imul(state, 1664525) + 1013904223) | 0;
        pixels[at++] = 120 + waves[x] * swing + 3 * c + (((state >>> 24) * noise) >> 8);
      }
    }
  }
  return pixels;
}
