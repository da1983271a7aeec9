import {
  Data3DTexture,
  DataTexture,
  LinearFilter,
  type Texture,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { planeOf } from '../../draw/viewport.ts';
import { byAxis, type Region } from '../../draw/volume/cells.ts';
import { glOf, gpuIdle, sizeCanvas } from '../context.ts';
import { Pacer } from '../pacer.ts';
import { Passes, type Shader } from '../passes.ts';
import type { Eye } from './orbit.ts';
import rays from './rays.glsl?raw';
import stretch from './stretch.glsl?raw';

/** Pixels are those of `paintSlices`. */
export interface VolumeFrame {
  eye: Eye;
  pixelRatio: number;
  region: Region;
  cells: Uint8Array;
  slice: { pixels: Uint8Array; side: number; axis: number; place: number };
  showsVoxels: boolean;
  /** Values at or below this part of the display range are clear. */
  threshold: number;
}

const STRETCH: Shader = { name: 'stretch', defines: {}, sources: [stretch] };
const STEP_LENGTH = 1 / 80;
const MOST_RAYS = 2 ** 21;

/** Holds the texture of the latest array that it was given. */
class Latest<T extends Texture> {
  private held?: { data: Uint8Array; texture: T };

  get(data: Uint8Array, make: () => T): T {
    if (this.held?.data !== data) {
      this.dispose();
      const filters = { minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true };
      this.held = { data, texture: Object.assign(make(), filters) };
    }
    return this.held.texture;
  }

  dispose(): void {
    this.held?.texture.dispose();
  }
}

/** Casts rays into a picture, in batches, and then shows that picture whole. */
export class VolumeRenderer {
  private readonly renderer: WebGLRenderer;
  private readonly passes: Passes;
  private readonly pacer: Pacer;
  private readonly picture = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  private readonly cells = new Latest<Data3DTexture>();
  private readonly slice = new Latest<DataTexture>();

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
    this.passes = new Passes(renderer);
    this.pacer = new Pacer(glOf(renderer), 4096);
  }

  /** Draws as finely as one batch allows. */
  async drawQuickly(frame: VolumeFrame): Promise<{ isFull: boolean; ms: number }> {
    const start = performance.now();
    const scale = Math.sqrt(this.pacer.batch / (frame.eye.width * frame.eye.height));
    await this.draw(frame, Math.min(scale, fullScale(frame)));
    return { isFull: scale >= fullScale(frame), ms: performance.now() - start };
  }

  drawFully(frame: VolumeFrame, signal: AbortSignal): Promise<void> {
    return this.draw(frame, fullScale(frame), signal);
  }

  dispose(): void {
    for (const part of [this.passes, this.picture, this.cells, this.slice]) part.dispose();
  }

  private async draw(frame: VolumeFrame, scale: number, signal?: AbortSignal): Promise<void> {
    const { renderer, picture } = this;
    const { eye, showsVoxels } = frame;
    const cast = await this.passes.get({
      name: 'rays',
      defines: { VOXELS: showsVoxels },
      sources: [rays],
    });
    const show = await this.passes.get(STRETCH);
    const sizeAt = (ratio: number): number[] =>
      [eye.width, eye.height].map((length) => Math.ceil(length * ratio));
    const [pixels, full] = [sizeAt(scale), sizeAt(fullScale(frame))];
    picture.setSize(full[0], full[1]);

    const uniforms = { ...this.uniformsOf(frame), pixels };
    const castRows = (row: number, rows: number): void => {
      picture.viewport.set(0, row, pixels[0], rows);
      renderer.setRenderTarget(picture);
      cast(uniforms);
    };
    await this.pacer.run(pixels[0], pixels[1], castRows, signal);
    await this.pacer.finish();

    const canvasPixels = await sizeCanvas(renderer, { ...eye, pixelRatio: frame.pixelRatio });
    show({ picture: picture.texture, pixels, canvasPixels });
    await gpuIdle(glOf(renderer));
  }

  private uniformsOf({ eye, region, cells, slice, threshold }: VolumeFrame): object {
    const { across, down } = planeOf(region.extent, slice.axis);
    const unit = (of: number | null) => byAxis((axis) => Number(axis === of));
    return {
      ...region,
      cells: this.cells.get(cells, () => new Data3DTexture(cells, ...region.cells)),
      slice: this.slice.get(
        slice.pixels,
        () => new DataTexture(slice.pixels, slice.side, slice.side),
      ),
      cellCount: region.cells,
      texelSize: eye.texelSize,
      eye: eye.position,
      clipToTexels: eye.clipToTexels,
      sliceAxis: unit(slice.axis),
      sliceAcross: unit(across),
      sliceDown: unit(down),
      slicePlace: slice.place,
      threshold,
      stepLength: STEP_LENGTH,
    };
  }
}

function fullScale({ eye, pixelRatio }: VolumeFrame): number {
  return Math.min(pixelRatio, Math.sqrt(MOST_RAYS / (eye.width * eye.height)));
}
