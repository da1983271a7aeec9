import { ExternalTexture, type WebGLRenderer } from 'three';
import { levelSize } from '../sampler/descriptor.ts';
import { type TexelArray, type TexelFormat, texelBytes, texelCount } from '../sampler/formats.ts';
import { glOf, gpuIdle, Unable } from './context.ts';
import type { GlFormat } from './gl-format.ts';

/** A flat texture holds a list in rows and layers of these sizes, which every WebGL2 allows. */
export const FLAT_LAYOUT = { ROW_BITS: 11, LAYER_BITS: 10 };
export const ROW = 2 ** FLAT_LAYOUT.ROW_BITS;
const LAYER_ROWS = 2 ** FLAT_LAYOUT.LAYER_BITS;

/** The most that one task hands to WebGL, or takes from it. */
export const SLAB_BYTES = 2 ** 22;

export interface Shape {
  target: 'TEXTURE_2D_ARRAY' | 'TEXTURE_3D';
  size: readonly number[];
  levels: number;
}

export function flatShape(count: number): Shape {
  const rows = Math.ceil(count / ROW);
  const size = [Math.min(count, ROW), Math.min(rows, LAYER_ROWS), Math.ceil(rows / LAYER_ROWS)];
  return { target: 'TEXTURE_2D_ARRAY', size, levels: 1 };
}

export type ReadTexels = (start: number, count: number) => TexelArray | Promise<TexelArray>;

/**
 * A GPU texture that is filled in slabs. three.js's own textures upload in one call, from an
 * array that they keep, and lack some of the formats.
 */
export class Storage {
  readonly texture: ExternalTexture;
  readonly shape: Shape;
  private readonly renderer: WebGLRenderer;
  private readonly format: GlFormat;

  constructor(renderer: WebGLRenderer, shape: Shape, format: GlFormat) {
    this.renderer = renderer;
    this.shape = shape;
    this.format = format;
    const gl = glOf(renderer);
    this.texture = new ExternalTexture(gl.createTexture());
    // three.js looks `sourceTexture` up for every target but TEXTURE_3D.
    Object.assign(renderer.properties.get(this.texture) as object, {
      __webglTexture: this.texture.sourceTexture,
    });
    const [width, height, depth] = shape.size;
    gl.texStorage3D(this.bind(), shape.levels, format.internalFormat, width, height, depth);
    this.setParameters([
      [gl.TEXTURE_MIN_FILTER, gl.NEAREST],
      [gl.TEXTURE_MAG_FILTER, gl.NEAREST],
    ]);
  }

  setParameters(parameters: [name: GLenum, value: GLenum][]): void {
    const target = this.bind();
    for (const [name, value] of parameters) glOf(this.renderer).texParameteri(target, name, value);
  }

  /** Writes `count` texels: x fastest, level after level. */
  async fill(count: number, read: ReadTexels): Promise<void> {
    const gl = glOf(this.renderer);
    const { format, type } = this.format;
    const slab = SLAB_BYTES / texelBytes(this.format.held);
    for (let level = 0, done = 0, queued = 0; done < count; level++) {
      const [width, height, depth] = this.sizeAt(level);
      const end = Math.min(width * height * depth, count - done);
      for (let at = 0; at < end; ) {
        const [y, z] = [(at / width) % height, Math.floor(at / (width * height))];
        const [columns, rows, slices] = largestBox(width, height, y, Math.min(end - at, slab));
        const length = columns * rows * slices;
        const data = await read(done + at, length);
        if (queued >= slab) {
          await gpuIdle(gl);
          queued = 0;
        }
        const target = this.bind();
        this.renderer.state.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
        gl.texSubImage3D(target, level, 0, y, z, columns, rows, slices, format, type, data);
        at += length;
        queued += length;
      }
      done += end;
    }
  }

  dispose(): void {
    glOf(this.renderer).deleteTexture(this.texture.sourceTexture);
    this.texture.sourceTexture = null;
  }

  private sizeAt(level: number): number[] {
    const { target, size } = this.shape;
    return target === 'TEXTURE_3D'
      ? levelSize(size, level)
      : [...levelSize(size.slice(0, 2), level), size[2]];
  }

  private bind(): GLenum {
    const gl = glOf(this.renderer);
    if (!this.texture.sourceTexture)
      throw new Unable('The texture was freed while it was loading.');
    this.renderer.state.activeTexture(gl.TEXTURE0);
    this.renderer.state.bindTexture(gl[this.shape.target], this.texture.sourceTexture);
    return gl[this.shape.target];
  }
}

/** The largest box of at most `count` texels that starts at the left of row `y`. */
function largestBox(width: number, height: number, y: number, count: number): number[] {
  if (count < width) return [count, 1, 1];
  const rows = Math.min(Math.floor(count / width), height - y);
  return [width, rows, rows === height ? Math.floor(count / (width * height)) : 1];
}

export function storageBytes({ size, levels }: Shape, format: TexelFormat): number {
  return texelCount(size) * texelBytes(format) * (levels > 1 ? 4 / 3 : 1);
}
