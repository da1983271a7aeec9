import { expose, transfer } from 'comlink';
import { channelRanges } from '../../draw/display-range.ts';
import { thumbnail } from '../../draw/thumbnail.ts';
import { fileFromBlob, type InputFile } from '../../files/bytes/source.ts';
import type { ListedFetch } from '../../files/coordinate-list.ts';
import type { ReadOptions } from '../../files/format.ts';
import { LayoutNeeded, layoutBytes, type RawLayout } from '../../files/raw-layout.ts';
import { readUpload } from '../../files/read-upload.ts';
import type { NamedBlob } from './upload-store.ts';

type OnProgress = (share: number) => void;

/** Progress is the share of the bytes that have been read, since most decoding keeps pace with reading. */
function tracked(files: NamedBlob[], onProgress: OnProgress): InputFile[] {
  const total = files.reduce((sum, { blob }) => sum + blob.size, 0);
  let [done, percent] = [0, 0];
  return files.map(({ blob, name }) => {
    const file = fileFromBlob(blob, name);
    function read(start: number, end: number, spent?: Uint8Array): Promise<Uint8Array> {
      // The start of a file is read more than once, for its header.
      if (start > 0) done += end - start;
      const reached = Math.min(Math.floor((100 * done) / total), 100);
      if (reached > percent) onProgress(reached / 100);
      percent = reached;
      return file.read(start, end, spent);
    }
    return { ...file, read };
  });
}

const api = {
  async read(files: NamedBlob[], options: ReadOptions, onProgress: OnProgress) {
    try {
      const upload = await readUpload(tracked(files, onProgress), options);
      return transfer(upload, [upload.block.data.buffer as ArrayBuffer]);
    } catch (error) {
      if (!(error instanceof LayoutNeeded)) throw error;
      return { unexplained: error.file, mismatch: error.isMismatch ? error.message : null };
    }
  },

  /** One slice of a raw file, as square RGBA pixels. */
  async preview({ blob, name }: NamedBlob, layout: RawLayout, z: number, side: number) {
    const offset = layoutBytes({ ...layout, size: [...layout.size.slice(0, 2), z] });
    const raw = { ...layout, size: layout.size.slice(0, 2), offset };
    const { block } = await readUpload([fileFromBlob(blob, name)], { raw });
    return thumbnail(block, channelRanges(block), side);
  },

  async readList({ blob, name }: NamedBlob, fetch: ListedFetch) {
    const { readCoordinateList } = await import('../../files/coordinate-list.ts');
    const list = await readCoordinateList(fileFromBlob(blob, name), fetch);
    return transfer(list, [list.numbers.buffer as ArrayBuffer]);
  },

  async summarizeCaptures(blob: Blob) {
    return (await import('./captures.ts')).summarizeCaptures(blob);
  },

  async openCapture(blob: Blob, index: number) {
    return (await import('./captures.ts')).openCapture(blob, index);
  },
};

export type DecodeWorker = typeof api;

expose(api);
