import { createHash } from 'node:crypto';
import { openAsBlob, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readStoredBlock } from '../../src/scene/block-source.ts';
import { decodeLink } from '../../src/scene/link.ts';
import { parseScene } from '../../src/scene/scene.ts';
import { readSceneFile } from '../../src/scene/scene-file.ts';
import { makeTexels } from '../../src/scene/texels.ts';

const FOLDER = 'test/fixtures/version-1';
const cases = readFileSync(`${FOLDER}/expected.jsonl`, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

async function open(path) {
  if (path.endsWith('.link'))
    return { scene: decodeLink(readFileSync(path, 'utf8')), blocks: new Map() };
  return readSceneFile(await openAsBlob(path));
}

test.each(cases)('$file opens whole, with the same texels', async ({ file, ...expected }) => {
  const { scene, blocks } = await open(`${FOLDER}/${file}`);
  expect(scene).toMatchObject(expected.scene);
  // An autosave is the scene as a plain value.
  expect(parseScene(expected.scene)).toEqual(scene);
  const hashes = scene.textures.map(async (texture) => {
    const bytes = blocks.get(texture.source.hash);
    const texels = makeTexels(texture, bytes && (await readStoredBlock(texture.source, bytes)));
    return createHash('sha256').update(texels).digest('hex').slice(0, 16);
  });
  expect(await Promise.all(hashes)).toEqual(expected.texels);
});
