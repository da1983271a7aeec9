import type { Texture, WebGLRenderer } from 'three';
import { NAN_COLOURS, NAN_STRIPE, type Paint } from '../draw/paint.ts';
import { ColourTextures } from './colour-textures.ts';
import { sizeCanvas } from './context.ts';
import type { GpuFrame, GpuTile } from './job.ts';
import type { Pass, Shader } from './passes.ts';
import { narrowing } from './plan.ts';
import type { Band } from './results.ts';
import display from './shaders/display.glsl?raw';

export const DISPLAY_SHADER: Shader = {
  name: 'display',
  defines: { NAN_STRIPE },
  sources: [display],
};

const nanColours = Float32Array.from(
  new Uint8Array(Uint32Array.from(NAN_COLOURS).buffer),
  (byte) => byte / 255,
);

function paintUniforms({ type, channel, range: [low, high] }: Paint): Record<string, unknown> {
  const span = high - low || 1;
  const unitExponent = Math.ceil(Math.log2(Math.max(Math.abs(low), Math.abs(span))));
  const unit = 2 ** unitExponent;
  // An integer's upper and lower 16 bits are each taken from their own part of `low`.
  const coarse =
    type === 'float32' ? Math.fround(low / unit) : (Math.floor(low / 65536) * 65536) / unit;
  return {
    ...narrowing(type),
    isFloat: type === 'float32',
    channel: channel ?? -1,
    unitExponent,
    low: [coarse, low / unit - coarse],
    gain: (255 * unit) / span,
    nanColours,
  };
}

/** Paints raw words on the canvas. */
export class Display {
  private readonly renderer: WebGLRenderer;
  private readonly colours = new ColourTextures();

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
  }

  /** Draws all tiles in one task, so that the frame appears whole. */
  async show(frame: GpuFrame, pass: Pass, words: Texture, tiles: [GpuTile, Band][]): Promise<void> {
    const { renderer } = this;
    const [width, height] = await sizeCanvas(renderer, frame);
    renderer.setClearColor(0, 0);
    renderer.clear(true, false, false);
    const toX = (x: number): number => Math.round((x * width) / frame.width);
    const toY = (y: number): number => height - Math.round((y * height) / frame.height);
    for (const [{ rect, paint }, band] of tiles) {
      const [left, right] = [toX(rect.x), toX(rect.x + rect.width)];
      const [top, bottom] = [toY(rect.y), toY(rect.y + rect.height)];
      const [x, y] = [Math.max(left, 0), Math.max(bottom, 0)];
      const columns = Math.min(right, width) - x;
      const rows = Math.min(top, height) - y;
      if (columns <= 0 || rows <= 0 || band.width * band.height === 0) continue;
      renderer.setViewport(x, y, columns, rows);
      pass({
        ...paintUniforms(paint),
        words,
        colourTable: this.colours.get(paint.colourMap),
        firstRow: band.firstRow,
        grid: [band.width, band.height],
        wordsPerSample: band.wordsPerSample,
        rect: [left, top, right - left, top - bottom],
      });
    }
  }

  dispose(): void {
    this.colours.dispose();
  }
}
