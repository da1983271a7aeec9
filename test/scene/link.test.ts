import fc from 'fast-check';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/sampler/input-error.ts';
import { describeBlock, readStoredBlock } from '../../src/scene/block-source.ts';
import { buildScene } from '../../src/scene/build-scene.ts';
import { firstScene } from '../../src/scene/first-scene.ts';
import { decodeLink, encodeFragment, linkTo } from '../../src/scene/link.ts';
import { parseScene } from '../../src/scene/scene.ts';
import { readSceneFile, writeSceneFile } from '../../src/scene/scene-file.ts';
import { makeTexels } from '../../src/scene/texels.ts';

const BASE = 'https://someone.github.io/texelscope/';
const seeded = { seed: 11, numRuns: 400 };

describe('links', () => {
  const scene = produce(firstScene(), ({ samplers, textures }) => {
    Object.assign(samplers[0], { filterMode: 'point', addressMode: ['border', 'clamp', null] });
    textures[0].name = 'Größe </script>';
    textures[0].view.camera = {
      x: 0.4123456789012345,
      y: 0.6234567890123456,
      zoom: 3.482202253184496,
    };
  });
  const link = linkTo(scene, BASE);

  test('hold the whole scene in few characters', () => {
    expect(decodeLink(link)).toEqual(scene);
    expect(link.length).toBeLessThanOrEqual(400);
  });

  test('survive mail and Markdown', () => {
    expect(decodeLink(`${link.slice(0, 60)}\r\n${link.slice(60)}).`)).toEqual(scene);
    expect(decodeLink(link.replaceAll('_', '\\_'))).toEqual(scene);
  });

  test('never open as another scene when cut or changed', () => {
    const start = BASE.length + 1;
    fc.assert(
      fc.property(
        fc.integer({ min: start, max: link.length - 1 }),
        fc.constantFrom(...'Aq07-_.#'),
        (at, letter) => {
          fc.pre(link[at] !== letter);
          expect(() => decodeLink(link.slice(0, at))).toThrow(InputError);
          expect(() => decodeLink(link.slice(0, at) + letter + link.slice(at + 1))).toThrow(
            InputError,
          );
        },
      ),
      seeded,
    );
  });

  test('from a newer release say so', () => {
    expect(() => decodeLink(link.replace('#v1.', '#v2.'))).toThrow('newer Texelscope (format 2)');
  });

  test('past the limits are refused', () => {
    expect(() => decodeLink(`#v1.${'A'.repeat(1_000_001)}.00000000`)).toThrow('too large');
    expect(() => decodeLink(encodeFragment({ padding: ' '.repeat(17 * 2 ** 20) }))).toThrow(
      'too large',
    );
    const huge = produce(
      scene,
      ({ textures }) => void Object.assign(textures[2], { size: [4096, 4096, 4096] }),
    );
    expect(() => decodeLink(encodeFragment(huge))).toThrow('4096 × 4096 × 4096 is too large');
  });
});

test('a scene with any field replaced is refused clearly, or works', () => {
  const paths = [];
  const walk = (value, path) => {
    if (path.length > 0) paths.push(path);
    if (value && typeof value === 'object')
      for (const key of Object.keys(value)) walk(value[key], [...path, key]);
  };
  walk(firstScene(), []);
  let refused = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(...paths),
      fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.nat(5)),
      (path, value) => {
        const mutant = JSON.parse(JSON.stringify(firstScene()));
        path.slice(0, -1).reduce((parent, key) => parent[key], mutant)[path.at(-1)] = value;
        try {
          for (const texture of parseScene(mutant).textures) makeTexels(texture);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          refused++;
        }
      },
    ),
    seeded,
  );
  expect(refused).toBeGreaterThan(100);
});

const data = Uint8Array.from({ length: 1100 * 1000 }, (_, index) => index % 251);
const source = await describeBlock(
  { type: 'uint8', channels: 1, size: [1100, 1000], data },
  'big.png',
);

describe('scene files', () => {
  const sketch = { type: 'uint8', size: [1100, 1000], source };
  const scene = buildScene([sketch, { ...sketch, name: 'again' }]);
  const file = writeSceneFile(scene, [new Blob([data])]);

  test('hold each large block once', async () => {
    const read = await readSceneFile(file);
    expect(read.scene).toEqual(scene);
    expect(
      Buffer.compare((await readStoredBlock(source, read.blocks.get(source.hash))).data, data),
    ).toBe(0);
    expect(file.size).toBeLessThan(data.length + 10_000);
  });

  test('open after an editor has reformatted them', async () => {
    const text = `\ufeff${JSON.stringify(firstScene(), null, 2).replaceAll('\n', '\r\n')}\r\n`;
    expect((await readSceneFile(new Blob([text]))).scene).toEqual(firstScene());
  });

  test('are refused when cut off, changed or something else', async () => {
    await expect(readSceneFile(file.slice(0, -1))).rejects.toThrow('cut off');
    await expect(readSceneFile(file.slice(0, 100))).rejects.toThrow('cut off');
    await expect(readSceneFile(new Blob(['%PDF-1.4']))).rejects.toThrow('no Texelscope scene file');
    await expect(readStoredBlock(source, new Blob([data.with(5, 99)]))).rejects.toThrow('damaged');
  });

  test('give a scene or a clear error with any byte changed', async () => {
    const bytes = new Uint8Array(await writeSceneFile(firstScene(), []).arrayBuffer());
    await fc.assert(
      fc.asyncProperty(fc.nat(bytes.length - 1), fc.nat(255), async (at, byte) => {
        const result = await readSceneFile(new Blob([bytes.with(at, byte)])).catch(
          (error) => error,
        );
        expect(result instanceof InputError || result.scene.version === 1).toBe(true);
      }),
      seeded,
    );
  });
});
