import type { TexelArray } from '../sampler/formats.ts';
import type { TexelBlock } from '../sampler/texel-block.ts';
import type { InputFile, Source } from './bytes/source.ts';
import type { RawLayout } from './raw-layout.ts';

/** What a file says its stored values mean: `value * slope + intercept`. */
interface Scaling {
  slope: number;
  intercept: number;
}

export type Shape = Omit<TexelBlock, 'data'>;

/** What a file says beside its texels. */
export interface FileFacts {
  /** What was changed or left out, as sentences. */
  notes: string[];
  scaling?: Scaling | null;
  /** The distance between texels on each axis. */
  spacing?: number[] | null;
  /** Set if the last axis of an array could be read either way. */
  lastAxis?: LastAxis;
}

/** A file whose header has been read. Nothing large is allocated or inflated before `fill`. */
export interface OpenedFile extends Shape, FileFacts {
  /**
   * Decodes into zeroed memory of the right length, which may be one slice of a stack. A codec that
   * makes its own array returns that instead: memory that is never touched costs nothing.
   */
  fill(data: TexelArray): Promise<void> | Promise<TexelArray | undefined>;
  slice?: SlicePlace;
}

/** Where a slice says that it belongs. */
export interface SlicePlace {
  series: string;
  /** Along the normal of the slices. */
  position: number | null;
  number: number | null;
}

export type LastAxis = 'channels' | 'x';

export interface ReadOptions {
  /** How to read a file that has no header. */
  raw?: RawLayout;
  /** What the short last axis of a 3D NumPy array is. */
  lastAxis?: LastAxis;
  /** Fetches a data file that wasn't given, by a path in its header's folder. */
  findFile?(path: string): InputFile | undefined;
}

export interface ReadContext extends ReadOptions {
  /** Finds the file that a header names among those loaded with it, or throws. */
  dataFile(name: string): Source;
}

type OpenFile = (source: Source, context: ReadContext) => Promise<OpenedFile>;

export interface Format {
  name: string;
  /** Looks at the first `HEAD_LENGTH` bytes. */
  match(head: Uint8Array, source: Source): boolean;
  load(): Promise<{ open: OpenFile }>;
  /** Its texels may lie in other files. */
  namesData?: true;
}

export const HEAD_LENGTH = 1024;

/** Null for a scaling that changes nothing or is no scaling at all. */
export function scalingOf(slope: number, intercept: number): Scaling | null {
  const offset = Number.isFinite(intercept) ? intercept : 0;
  const isReal = Number.isFinite(slope) && slope !== 0 && (slope !== 1 || offset !== 0);
  return isReal ? { slope, intercept: offset } : null;
}
