// Runs in the browser: one GPU back end, with a count of the WebGL objects that it holds.
import { createGpu } from '../../../src/gpu/gpu.ts';

export const objects = {};
for (const kind of ['Texture', 'Buffer', 'Framebuffer', 'Program']) {
  const webgl = WebGL2RenderingContext.prototype;
  const [create, remove] = [webgl[`create${kind}`], webgl[`delete${kind}`]];
  objects[kind] = new Set();
  webgl[`create${kind}`] = function () {
    const object = create.call(this);
    objects[kind].add(object);
    return object;
  };
  webgl[`delete${kind}`] = function (object) {
    objects[kind].delete(object);
    remove.call(this, object);
  };
}

export const canvas = document.createElement('canvas');
export const statuses = [];
export const gpu = createGpu(canvas, (status) => statuses.push(status.kind));

let uploads = 0;

/** `texels.reads` lists the length of each read. */
export function jobOf({ data, ...setup }, call, coordinates, mode = 'exact') {
  const reads = [];
  async function read(offset, length) {
    reads.push(length);
    return data.buffer.slice(data.byteOffset + offset, data.byteOffset + offset + length);
  }
  return { setup, call, coordinates, mode, texels: { key: String(uploads++), read, reads } };
}

export const isEqual = (a, b) =>
  a.length === b.length && a.every((word, index) => word === b[index]);
