import { fromUint8Array, toUint8Array } from 'js-base64';
import { createTexture } from '../sampler/create-texture.ts';
import { CudaError } from '../sampler/cuda-error.ts';
import type { Texture, TextureDescriptor } from '../sampler/descriptor.ts';
import {
  type Coordinates,
  FETCH_ARGUMENTS,
  FETCH_NAMES,
  type FetchCall,
  type FetchName,
  isApproximate,
  isIntegerArgument,
  wordsPerFetch,
} from '../sampler/fetches.ts';
import { TEXEL_TYPES, type TexelType, TYPE_INFO } from '../sampler/formats.ts';
import { fetchGrid } from '../sampler/grid.ts';
import { InputError } from '../sampler/input-error.ts';
import { bytesOf } from '../sampler/texel-block.ts';
import { notOneOf } from '../sampler/validate.ts';
import { inflate } from './bytes/inflate.ts';
import { sourceOf } from './bytes/source.ts';
import { hasMagic } from './bytes/views.ts';

/** One line of a capture file: a texture, fetches from it, and perhaps what a GPU returned. */
export interface Capture {
  name: string;
  texture: Texture;
  call: FetchCall;
  /** One row, with every argument per sample. */
  coordinates: Coordinates;
  expected?: Uint32Array;
}

export interface Replay {
  actual: Uint32Array;
  /** How many fetches differ from `expected` in any bit; 0 without it. */
  differing: number;
  approximate: boolean;
}

export function replay({ texture, call, coordinates, expected }: Capture): Replay {
  const actual = fetchGrid(texture, call, coordinates);
  const stride = wordsPerFetch(texture, call);
  let differing = 0;
  for (let at = 0; expected && at < actual.length; at += stride) {
    let difference = 0;
    for (let i = at; i < at + stride; i++) difference |= actual[i] ^ expected[i];
    if (difference) differing++;
  }
  return { actual, differing, approximate: isApproximate(texture, call) };
}

/** Encodes an array as a capture's `data`, `coords` and `expected` are. */
export function toBase64(array: ArrayBufferView): string {
  return fromUint8Array(bytesOf(array));
}

/** Reads JSON Lines, gzipped or not, holding one capture at a time. */
export async function* readCaptures(file: Uint8Array): AsyncGenerator<Capture> {
  let found = false;
  for await (const [number, line] of linesOf(file)) {
    found = true;
    try {
      yield parseCapture(line, `line ${number}`);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof CudaError)) throw error;
      throw new InputError(`line ${number}: ${error.message}`);
    }
  }
  if (!found) throw new InputError('the file holds no captures');
}

const MAX_LINE_LENGTH = 2 ** 28;

/** The lines that aren't blank, with their numbers. */
async function* linesOf(file: Uint8Array): AsyncGenerator<[number, string]> {
  const read = async (start: number, end: number) => file.subarray(start, end);
  const stored = sourceOf({ name: 'captures', size: file.length, read }).chunks(0);
  const decoder = new TextDecoder();
  let [number, line] = [1, ''];
  for await (const chunk of hasMagic(file, '\x1f\x8b') ? inflate(stored, 'gzip data') : stored) {
    const [more, ...nextLines] = decoder.decode(chunk, { stream: true }).split('\n');
    line += more;
    if (line.length > MAX_LINE_LENGTH) throw new InputError(`line ${number}: longer than 256 MiB`);
    for (const next of nextLines) {
      if (line.trim()) yield [number, line];
      number++;
      line = next;
    }
  }
  if (line.trim()) yield [number, line];
}

function parseCapture(line: string, defaultName: string): Capture {
  const fields = parseObject(line);
  const { name = defaultName, component = 0 } = fields;
  const fault =
    notOneOf('fetch', fields.fetch, FETCH_NAMES) ??
    notOneOf('type', fields.type, TEXEL_TYPES) ??
    notOneOf('component', component, [0, 1, 2, 3]);
  if (fault) throw new InputError(fault);
  if (typeof name !== 'string') throw new InputError('name must be text');
  const call = { fetch: fields.fetch as FetchName, component: component as number };
  const { Array: Data, bytes } = TYPE_INFO[fields.type as TexelType];
  const data = new Data(decode(fields, 'data', bytes));
  const texture = createTexture({ ...fields, data } as TextureDescriptor);
  const coordinates = parseCoordinates(fields, call.fetch);
  if (fields.expected == null) return { name, texture, call, coordinates };
  const expected = new Uint32Array(decode(fields, 'expected', 4));
  const length = coordinates.width * wordsPerFetch(texture, call);
  if (expected.length !== length) {
    throw new InputError(`expected has ${expected.length} words, but coords calls for ${length}`);
  }
  return { name, texture, call, coordinates, expected };
}

type Fields = Record<string, unknown>;

function parseObject(line: string): Fields {
  try {
    const value = JSON.parse(line);
    if (Object.getPrototypeOf(value) === Object.prototype) return value;
  } catch {
    // The parser's own message quotes the line, which may be binary.
  }
  throw new InputError('not a JSON object: a capture file has one on each line');
}

function parseCoordinates(fields: Fields, fetch: FetchName): Coordinates {
  const names = FETCH_ARGUMENTS[fetch];
  const words = new Int32Array(decode(fields, 'coords', 4 * names.length));
  const width = words.length / names.length;
  const args = names.map((name, slot) => {
    const bits = new Int32Array(width);
    for (let i = 0; i < width; i++) bits[i] = words[i * names.length + slot];
    const values = isIntegerArgument(name) ? bits : new Float32Array(bits.buffer);
    return { per: 'sample' as const, values };
  });
  return { width, height: 1, args };
}

function decode(fields: Fields, field: string, itemBytes: number): ArrayBufferLike {
  const text = fields[field];
  // The decoder would skip stray characters in silence.
  if (typeof text !== 'string' || /[^\w+/=-]|=[^=]/.test(text) || text.length % 4 === 1) {
    throw new InputError(`${field} must be base64 text`);
  }
  const bytes = new Uint8Array(toUint8Array(text));
  if (bytes.length % itemBytes === 0) return bytes.buffer;
  throw new InputError(`${field} has ${bytes.length} bytes, not a multiple of ${itemBytes}`);
}
