import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../src/lessons/catalogue.ts';
import { vary } from '../../src/lessons/scenes.ts';
import { findingsOf } from '../../src/rules/findings.ts';
import { decodeLink, linkTo } from '../../src/scene/link.ts';
import { parseScene } from '../../src/scene/scene.ts';
import { builtInScene, isAsking, loadLesson, placeOf } from '../../src/ui/lessons/current-step.ts';
import { TARGETS } from '../../src/ui/lessons/pointing.ts';
import { manualPage } from '../support/manual.ts';
import { choicesFor, explanationOf, fetchedAt } from './support.ts';

const BASE_URL = 'https://example.github.io/texelscope/v1/';
const lessons = await Promise.all(
  LESSONS.map(async ({ id, load }) => ({ id, steps: (await load()).default })),
);
const stepOf = (id, stepId) =>
  lessons.find((lesson) => lesson.id === id).steps.find((step) => step.id === stepId);

test('each lesson file is in the catalogue, under its own name', () => {
  const files = ['sampling', 'binding']
    .flatMap((folder) => readdirSync(`src/lessons/${folder}`))
    .filter((file) => file !== 'references.ts');
  expect(LESSONS.map(({ id }) => `${id}.ts`).sort()).toEqual(files.sort());
});

test('the manual lists each lesson, and its example is a real step', () => {
  const manual = manualPage('docs/teaching.md');
  for (const { title } of LESSONS) expect(manual.text).toContain(`| ${title} `);
  const source = readFileSync('src/lessons/sampling/texture-or-array.ts', 'utf8');
  const lines = manual.examples('ts')[0].split('\n');
  for (const line of lines) expect(source).toContain(line.split('…')[0].trim());
});

describe.each(lessons)('$id', ({ id, steps }) => {
  test('has a few steps with distinct ids, and asks questions', () => {
    expect(new Set(steps.map((step) => step.id)).size).toBe(steps.length);
    expect(steps.length).toBeGreaterThanOrEqual(3);
    expect(steps.filter((step) => step.asks).length).toBeGreaterThanOrEqual(2);
  });

  test.each(steps)('$id', async (step) => {
    const scene = builtInScene(id, step, null);
    expect(parseScene(scene)).toEqual(scene);
    expect(TARGETS).toHaveProperty([step.points[0]]);
    expect(findingsOf(scene).map(({ rule }) => rule)).toEqual(step.warnings ?? []);

    const why = await explanationOf(step);
    expect(why).not.toMatch(/undefined|NaN|\[object|fails:|\d\.\d{10}/);
    for (const text of [step.text, why]) {
      expect(text.split('`').length % 2, text).toBe(1);
      expect(text.length, text).toBeLessThan(240);
    }

    const changed = vary(scene, {
      sampler: { filterMode: 'linear', normalizedCoords: true },
      address: 'mirror',
      probe: [2.37, 1.81],
    });
    const link = linkTo(changed, BASE_URL);
    expect(BASE_URL).toHaveLength(40);
    expect(link.length).toBeLessThan(400);
    expect(decodeLink(link)).toEqual(changed);

    if (!step.asks) return;
    const choices = await choicesFor(scene, step.asks, step.rivals);
    expect(choices.length).toBeGreaterThanOrEqual(3);
    expect(new Set(choices.map(({ text }) => text)).size).toBe(choices.length);
    const right = choices.filter(({ when }) => when === null);
    expect(right.map((choice) => choice.scene)).toEqual([scene]);
    if (step.asks === 'value') expect(right[0].text).toBe((await fetchedAt(scene)).value);
  });
});

test.each([
  ['half-texel', 'corner', '5.5'],
  ['lookup-tables', 'naive', '10.75'],
  ['256-steps', 'nudge', '0'],
  ['cpu-check', 'weights', '3'],
  ['volumes-and-layers', 'before-first', '201'],
  ['mipmaps', 'blend', '15'],
  ['all-zeros', 'header', '0'],
  ['all-zeros', 'extern', '1'],
  ['binding-helper', 'late-modes', '50'],
  ['porting', 'late-modes', '80'],
  ['porting', 'border-1d', '40'],
  [
    'invalid-texture-reference',
    'architecture',
    'cudaBindTextureToArray fails: cudaErrorInvalidTexture (18): invalid texture reference',
  ],
])('%s, %s gives what its explanation counts on', async (id, stepId, value) => {
  expect((await fetchedAt(stepOf(id, stepId).scene)).value).toBe(value);
});

test('the right choice is in no fixed place', async () => {
  const places = [0, 0, 0, 0];
  const asking = lessons.flatMap(({ steps }) => steps).filter((step) => step.asks);
  for (const { scene, asks, rivals } of asking) {
    places[(await choicesFor(scene, asks, rivals)).findIndex(({ when }) => when === null)]++;
  }
  expect(Math.max(...places)).toBeLessThan(asking.length / 2);
});

test('a question follows changed settings, but not the CPU model', async () => {
  const { scene, rivals } = stepOf('texture-or-array', 'outside');
  const changed = vary(scene, { address: 'border', sampler: { borderColor: [7, 0, 0, 0] } });
  const rightOf = async (asked) =>
    (await choicesFor(asked, 'value', rivals)).find(({ when }) => when === null).text;
  expect(await rightOf(changed)).toBe('7');
  expect(await rightOf(vary(stepOf('cpu-check', 'fraction').scene, { model: 'ideal' }))).toBe('26');
});

test('results stay hidden while a lesson loads, and a lost step or lesson hides nothing', async () => {
  const scene = builtInScene('mipmaps', stepOf('mipmaps', 'levels'), null);
  expect(isAsking(scene)).toBe(true);
  await loadLesson('mipmaps');
  expect(isAsking(scene)).toBe(false);
  for (const gone of [{ step: 'dropped' }, { id: 'dropped' }]) {
    const stored = { ...scene, lesson: { ...scene.lesson, ...gone } };
    const opened = decodeLink(linkTo(stored, BASE_URL));
    expect(opened).toEqual(stored);
    expect(placeOf(opened).kind).toBe('missing');
    expect(isAsking(opened)).toBe(false);
  }
});
