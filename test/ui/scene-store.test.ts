import { beforeEach, expect, test } from 'vitest';
import { buildScene } from '../../src/scene/build-scene.ts';
import { firstScene } from '../../src/scene/first-scene.ts';
import { parseScene, textureById } from '../../src/scene/scene.ts';
import {
  deleteTexture,
  moveTexture,
  shareSampler,
  unshareSampler,
} from '../../src/scene/texture-edits.ts';
import { affordableSteps } from '../../src/ui/saving/undo-budget.ts';
import {
  edit,
  editTexture,
  getScene,
  history,
  look,
  redo,
  startWith,
  undo,
} from '../../src/ui/state/scene-store.ts';

const names = () => getScene().textures.map(({ name }) => name);
const steps = () => history.getState().pastStates.length;

beforeEach(() => {
  startWith(firstScene());
  history.getState().clear();
});

test('edits undo and redo in order', () => {
  edit((scene) => moveTexture(scene, 2, 0));
  edit((scene) => deleteTexture(scene, 0));
  expect(names()).toEqual(['volume', 'curve']);
  expect(parseScene(getScene()).samplers).toHaveLength(2);
  undo();
  expect(names()).toEqual(['volume', 'image', 'curve']);
  undo();
  expect(getScene()).toEqual(firstScene());
  redo();
  expect(names()).toEqual(['volume', 'image', 'curve']);
});

test('a drag is one step, and a look or an edit that changes nothing is none', () => {
  for (const lod of [1, 2, 3]) editTexture(0, ({ view }) => Object.assign(view, { lod }), 'lod');
  look(({ view }) => Object.assign(view, { selected: 1 }));
  editTexture(0, (texture) => Object.assign(texture, { name: 'image' }));
  expect(steps()).toBe(1);
  undo();
  editTexture(0, ({ view }) => Object.assign(view, { lod: 4 }), 'lod');
  expect(steps()).toBe(1);
});

test('a texture that stops sharing keeps a copy of the sampler', () => {
  editTexture(2, (volume, scene) => shareSampler(scene, textureById(scene, 0), volume));
  expect(getScene().samplers).toHaveLength(2);
  editTexture(2, (volume, scene) => unshareSampler(scene, volume));
  const [image, , copy] = getScene().samplers;
  expect(copy).toEqual({ ...image, id: getScene().textures[2].samplerId });
  expect(copy.id).not.toBe(image.id);
});

test('undo keeps as many old uploads as its budget holds', () => {
  const withUpload = (digit) => {
    const source = {
      kind: 'block',
      label: '',
      type: 'uint8',
      channels: 1,
      size: [100],
      hash: digit.repeat(32),
    };
    return buildScene([{ source }]);
  };
  const past = [...'12234'].map(withUpload);
  expect(
    [99, 100, 200, 300].map((budget) => affordableSteps(past, withUpload('4'), budget)),
  ).toEqual([1, 2, 4, 5]);
});
