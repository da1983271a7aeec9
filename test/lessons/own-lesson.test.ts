import { expect, test } from 'vitest';
import { colourF, fourTexels, lone } from '../../src/lessons/scenes.ts';
import { describeBlock } from '../../src/scene/block-source.ts';
import {
  atStep,
  newLesson,
  plainStep,
  scenesDiffer,
  withoutStep,
  withStepMoved,
  withSteps,
} from '../../src/scene/lesson-edits.ts';
import { MAX_CAPTION_LENGTH, MAX_STEPS } from '../../src/scene/lesson-spec.ts';
import { decodeLink, linkTo } from '../../src/scene/link.ts';
import { linkProblem } from '../../src/scene/link-problem.ts';
import { parseScene } from '../../src/scene/scene.ts';
import { readSceneFile, storedSources, writeSceneFile } from '../../src/scene/scene-file.ts';
import { embedSnippet } from '../../src/ui/embed/snippet.ts';
import { chosenControls } from '../../src/ui/present/chosen-controls.ts';
import { choicesFor } from './support.ts';

const step = (caption, scene = fourTexels()) => ({ ...plainStep(scene), caption });
const lessonOf = (...steps) => atStep(newLesson(fourTexels()), 0, steps);
const captions = ({ lesson }) => lesson.steps.map(({ caption }) => caption).join('');

test('steps are added after the current one, moved and deleted, and the scene follows', () => {
  let scene = withSteps(lessonOf(step('a'), step('b')), [step('c', colourF())]);
  expect([captions(scene), scene.lesson.step]).toEqual(['acb', 1]);
  expect(scene.textures).toEqual(colourF().textures);
  scene = withStepMoved(scene, 2);
  expect([captions(scene), scene.lesson.step]).toEqual(['abc', 2]);
  scene = withoutStep(scene);
  expect([captions(scene), scene.lesson.step]).toEqual(['ab', 1]);
  expect(scene.textures).toEqual(fourTexels().textures);
});

test('a link holds the whole lesson, with its text as typed', () => {
  const question = { kind: 'value', prompt: '<b>`x`</b>', why: '*/ =1+1 \0 😀' };
  const scene = lessonOf(step('<script>'), { ...step('', colourF()), question });
  expect(decodeLink(linkTo(scene, 'https://example.org/'))).toEqual(scene);
});

test("an upload in a step that isn't showing goes in the file, and stops a plain link", async () => {
  const data = new Uint8Array(2 ** 21).map((_, i) => i % 251);
  const size = [2048, 1024];
  const source = await describeBlock({ type: 'uint8', channels: 1, size, data }, 'scan.raw');
  const big = lone({ type: 'uint8', size, source });
  const scene = lessonOf(step('a'), step('b', big), step('c', big));
  expect(storedSources(scene)).toEqual([source]);
  expect(linkProblem(scene)).toContain('scan.raw');
  const file = await readSceneFile(writeSceneFile(scene, [new Blob([data])]));
  expect(file.scene).toEqual(scene);
  expect(file.blocks.get(source.hash).size).toBe(data.length);
});

test.each([
  ['no steps', { steps: [] }, 'lesson.step'],
  ['a current step past the end', { step: 1 }, 'lesson.step'],
  ['too many steps', { steps: Array(MAX_STEPS + 1).fill(step('')) }, 'lesson.steps'],
  ['a long caption', { steps: [step('x'.repeat(MAX_CAPTION_LENGTH + 1))] }, 'steps.0.caption'],
  ['a step without a sampler', { steps: [step('', { ...colourF(), samplers: [] })] }, 'no sampler'],
  [
    'a step with a huge texture',
    { steps: [step('', colourF({ texture: { size: [2 ** 20, 2 ** 20] } }))] },
    'too large',
  ],
])('a lesson with %s is refused', (_, change, message) => {
  const scene = lessonOf(step(''));
  expect(() => parseScene({ ...scene, lesson: { ...scene.lesson, ...change } })).toThrow(message);
});

test("lessons don't nest", () => {
  const inner = lessonOf(step('inner'));
  const parsed = parseScene(lessonOf({ ...step('outer'), scene: inner }));
  expect(parsed.lesson.steps[0].scene).not.toHaveProperty('lesson');
});

test('a lesson stops growing while its file can still be opened', () => {
  const full = lessonOf(...Array(MAX_STEPS).fill(step('')));
  expect(() => withSteps(full, [step('')])).toThrow(`at most ${MAX_STEPS} steps`);
  const edits = Array.from({ length: 9000 }, (_, i) => [i, 0, 0, 0, '0.12345678']);
  const heavy = step('', lone({ size: [9000], edits }));
  expect(() => withSteps(lessonOf(heavy), Array(40).fill(heavy))).toThrow('start a second lesson');
});

test('a pan is no change of a step, and a moved probe is one', () => {
  expect(scenesDiffer(fourTexels(), fourTexels({ zoom: 3 }))).toBe(false);
  expect(scenesDiffer(fourTexels(), fourTexels({ probe: [1] }))).toBe(true);
});

test("a teacher's question gets wrong choices from common slips, if any differ", async () => {
  const choices = await choicesFor(fourTexels({ probe: [3] }), 'value');
  expect(choices.map(({ text, when }) => [text, when])).toEqual([
    ['0', 'from a texture that was never bound'],
    ['20', 'half a texel further back'],
    ['50', null],
    ['80', 'with point filtering'],
  ]);
  expect(await choicesFor(colourF(), 'picture')).toHaveLength(4);
  expect(await choicesFor(lone({ pattern: 'zeros' }), 'value')).toHaveLength(1);
});

test('controls that this release lacks are passed over', () => {
  const scene = parseScene({ ...fourTexels(), controls: ['anisotropy', 'readMode'] });
  expect(chosenControls(scene, 'embed')).toEqual(['readMode']);
});

test('a snippet keeps the base address, and holds no text of the scene', () => {
  const scene = lessonOf(step('"><script>', lone({ name: '"><script>' })));
  const snippet = embedSnippet(scene, 'https://example.org/t/?a="b');
  const [, source] = /^<iframe src="([^"<>]+)"[^<>]+><\/iframe>$/.exec(snippet);
  expect(source).toMatch(/^https:\/\/example\.org\/t\/\?a=%22b&amp;embed=1#v1\./);
  expect(decodeLink(source)).toEqual(scene);
});
