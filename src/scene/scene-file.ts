import { InputError } from '../sampler/input-error.ts';
import { blockBytes } from '../sampler/texel-block.ts';
import type { BlockSource } from './data-source.ts';
import { MAX_SCENE_BYTES, parseScene, type Scene, scenesIn } from './scene.ts';

// A scene file is the scene's JSON. If the scene has stored blocks, a zero byte follows, and then
// their bytes, in the order of `storedSources`.

export const SCENE_FILE_EXTENSION = '.texelscope';

/** The blocks that a scene names but doesn't hold, each once. */
export function storedSources(scene: Scene): BlockSource[] {
  const textures = scenesIn(scene).flatMap((each) => each.textures);
  const stored = textures
    .flatMap(({ source, probeList }) => [source, probeList?.table])
    .flatMap((source) => (source?.kind === 'block' && source.inline === null ? [source] : []));
  return [...new Map(stored.map((source) => [source.hash, source])).values()];
}

export const storedHashes = (scene: Scene): string[] =>
  storedSources(scene).map(({ hash }) => hash);

/** `blocks` has the bytes of each of `storedSources`. */
export function writeSceneFile(scene: Scene, blocks: readonly Blob[]): Blob {
  return new Blob([JSON.stringify(scene), blocks.length > 0 ? '\0' : '\n', ...blocks]);
}

export interface SceneFile {
  scene: Scene;
  /** By hash, and not yet read: see `readStoredBlock`. */
  blocks: Map<string, Blob>;
}

export async function readSceneFile(file: Blob): Promise<SceneFile> {
  const head = new Uint8Array(await file.slice(0, MAX_SCENE_BYTES + 1).arrayBuffer());
  const end = head.includes(0) ? head.indexOf(0) : head.length;
  if (end > MAX_SCENE_BYTES) {
    throw new InputError(
      `This is no scene file, or its settings pass the limit of ${MAX_SCENE_BYTES / 2 ** 20} MiB.`,
    );
  }
  const scene = parseScene(parseJson(new TextDecoder().decode(head.subarray(0, end))));
  const blocks = new Map<string, Blob>();
  let start = end + 1;
  for (const source of storedSources(scene)) {
    const bytes = file.slice(start, start + blockBytes(source));
    if (bytes.size < blockBytes(source)) {
      throw new InputError(
        `The scene file is cut off: the texels of "${source.label}" are incomplete.`,
      );
    }
    blocks.set(source.hash, bytes);
    start += bytes.size;
  }
  return { scene, blocks };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(
      text.trimStart().startsWith('{')
        ? 'The scene file is cut off or damaged.'
        : 'This is no Texelscope scene file.',
    );
  }
}
