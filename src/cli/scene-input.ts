import { existsSync, readFileSync, statSync } from 'node:fs';
import type { TexelsOf } from '../export/texels-of.ts';
import { InputError } from '../sampler/input-error.ts';
import { readStoredBlock } from '../scene/block-source.ts';
import { decodeLink } from '../scene/link.ts';
import type { Scene } from '../scene/scene.ts';
import { readSceneFile, type SceneFile } from '../scene/scene-file.ts';
import { makeTexels } from '../scene/texels.ts';
import { isWebAddress } from './web-address.ts';

export interface SceneInput {
  scene: Scene;
  texelsOf: TexelsOf;
  /** The page that a link was made by. */
  page?: string;
}

const LINK = /^\s*(\w+:\/\/|\S*#|v\d+\.[\w-]+\.)/;

/** Makes each texture's texels once, however many fetches of a kernel ask for them. */
function texelsIn(blocks: SceneFile['blocks']): TexelsOf {
  const made = new Map<number, ReturnType<TexelsOf>>();
  const make: TexelsOf = async (texture) => {
    const { source } = texture;
    const stored = source.kind === 'block' && blocks.get(source.hash);
    return makeTexels(texture, stored ? await readStoredBlock(source, stored) : undefined);
  };
  return (texture) => {
    const texels = made.get(texture.id) ?? make(texture);
    made.set(texture.id, texels);
    return texels;
  };
}

function fromLink(link: string): SceneInput {
  const [address] = link.trim().split('#');
  const page = isWebAddress(address) ? address : undefined;
  return { scene: decodeLink(link), texelsOf: texelsIn(new Map()), page };
}

/** Takes a link, a scene file, or a file that holds a link too long for a command line. */
export async function readScene(input: string): Promise<SceneInput> {
  if (!existsSync(input) || statSync(input).isDirectory()) {
    if (LINK.test(input)) return fromLink(input);
    throw new InputError(`${JSON.stringify(input.slice(0, 200))} is neither a file nor a link.`);
  }
  const file = new Blob([readFileSync(input)]);
  if (/^\s*(https?:\/\/|#?v\d+\.)/.test(await file.slice(0, 100).text()))
    return fromLink(await file.text());
  const { scene, blocks } = await readSceneFile(file);
  return { scene, texelsOf: texelsIn(blocks) };
}
