import { expect, test } from 'vitest';
import { addSlider, advance, sliderNameProblem } from '../../src/scene/kernel-sliders.ts';
import { sceneOf } from './support.ts';

test('a slider takes only a name that a kernel can use', () => {
  const scene = sceneOf('', {}, [{ name: 't' }]);
  addSlider(scene);
  addSlider(scene);
  expect(scene.kernel.sliders.map(({ name }) => name)).toEqual(['t2', 't3']);
  const names = ['', '2a', 'a b', 'x', 'float', 't', 't2', 'gain'];
  expect(names.filter((name) => sliderNameProblem(scene, name) === null)).toEqual(['gain']);
});

test.each([
  [-1, 1, 0.9, -0.7],
  [0, 1e-6, 0, 2e-7],
  [10, 20, 0, 12],
  [1, 1, 1, 1],
])('playing from %d to %d takes %d to %d', (min, max, value, next) => {
  const slider = { name: 't', min, max, value };
  advance(slider, 0.2);
  expect(slider.value).toBe(next);
});
