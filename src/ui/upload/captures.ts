import { type Capture, readCaptures, replay } from '../../files/captures.ts';
import { formatName, texelCount } from '../../sampler/formats.ts';
import { InputError } from '../../sampler/input-error.ts';
import { bytesOf, type TexelBlock } from '../../sampler/texel-block.ts';
import type { TextureSketch } from '../../scene/build-scene.ts';
import { mipChain } from '../../scene/mip-chain.ts';
import { tableBlock } from '../../scene/probe-list.ts';
import { MAX_NAME_LENGTH } from '../../scene/texture-spec.ts';

export interface CaptureSummary {
  /** Its place in the file. */
  index: number;
  name: string;
  about: string;
  fetches: number;
  /** Null if the capture has no values from a GPU. */
  differing: number | null;
  approximate: boolean;
}

const capturesIn = async (blob: Blob): Promise<AsyncGenerator<Capture>> =>
  readCaptures(new Uint8Array(await blob.arrayBuffer()));

export async function summarizeCaptures(blob: Blob): Promise<CaptureSummary[]> {
  const summaries: CaptureSummary[] = [];
  for await (const capture of await capturesIn(blob)) {
    const { name, texture, call, coordinates, expected } = capture;
    const { differing, approximate } = replay(capture);
    summaries.push({
      index: summaries.length,
      name,
      about: `${call.fetch}, ${texture.size.join(' × ')} ${formatName(texture)}, ${texture.filterMode}`,
      fetches: coordinates.width,
      differing: expected ? differing : null,
      approximate,
    });
  }
  return summaries;
}

export async function openCapture(blob: Blob, index: number): Promise<CaptureParts> {
  let place = 0;
  for await (const capture of await capturesIn(blob))
    if (place++ === index) return partsOf(capture);
  throw new InputError('The capture file has changed since it was read.');
}

/** A capture as a scene holds it. */
interface CaptureParts {
  sketch: TextureSketch;
  block: TexelBlock;
  table: TexelBlock;
  argumentCount: number;
  /** A scene generates its mip levels, so the GPU's values are left out if the capture's are others. */
  hasOwnLevels: boolean;
}

export function partsOf({ name, texture, call, coordinates, expected }: Capture): CaptureParts {
  const { type, channels, resource, layers, levels, data } = texture;
  const size = resource === 'layered' ? [...texture.size, layers] : [...texture.size];
  const block = { type, channels, size, data: data.slice(0, texelCount(size) * channels) };
  const bytes = bytesOf(data);
  const hasOwnLevels =
    levels > 1 && bytesOf(mipChain(block, levels)).some((byte, i) => byte !== bytes[i]);

  const { args, width: rows } = coordinates;
  const words = expected && !hasOwnLevels ? expected : new Uint32Array(0);
  const valueCount = words.length / rows || 0;
  const columns = args.length + valueCount;
  const numbers = new Float64Array(rows * columns);
  for (let row = 0, at = 0; row < rows; row++) {
    for (const { values } of args) numbers[at++] = values[row];
    for (let c = 0; c < valueCount; c++) numbers[at++] = words[row * valueCount + c];
  }
  const { filterMode, addressMode, normalizedCoords, readMode, borderColor, mipmapFilterMode } =
    texture;
  const sketch: TextureSketch = {
    name: name.slice(0, MAX_NAME_LENGTH),
    type,
    channels,
    size,
    binding: { storage: resource, levels: resource === 'mipmapped' ? levels : null, ...call },
    sampler: {
      filterMode,
      addressMode: [...addressMode],
      normalizedCoords,
      readMode,
      borderColor: [...borderColor],
      mipmapFilterMode,
    },
  };
  return {
    sketch,
    block,
    table: tableBlock(numbers, columns),
    argumentCount: args.length,
    hasOwnLevels,
  };
}
