import { createHash } from 'node:crypto';
import { readUpload } from '../../src/files/read-upload.ts';

export function fileOf(name, content) {
  const bytes = new Uint8Array(Buffer.from(content));
  return { name, size: bytes.length, read: async (start, end) => bytes.slice(start, end) };
}

/** Reads `{name: content}` as one upload. */
export function upload(files, options) {
  return readUpload(
    Object.entries(files).map(([name, content]) => fileOf(name, content)),
    options,
  );
}

export function summary({ block: { size, channels, type, data } }) {
  return { size, channels, type, sha256: createHash('sha256').update(data).digest('hex') };
}

export function npy(descr, shape, values, isFortran = false) {
  const header = `{'descr': '${descr}', 'fortran_order': ${isFortran ? 'True' : 'False'}, 'shape': (${shape},), }\n`;
  const start = Buffer.from(
    `\x93NUMPY\x01\0${String.fromCharCode(header.length)}\0${header}`,
    'latin1',
  );
  return Buffer.concat([start, Buffer.from(values.buffer ?? values)]);
}
