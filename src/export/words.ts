import type { Probe } from '../draw/probes.ts';
import { isBlocked } from '../draw/tiles.ts';
import { callText, resultTexts, vectorText } from '../draw/walkthrough.ts';
import { actingMode } from '../sampler/axis.ts';
import { formatName } from '../sampler/formats.ts';
import type { Api } from '../scene/binding.ts';
import { bindingOf } from '../scene/binding-fields.ts';
import type { Reading } from '../scene/reading.ts';
import { resourceShape } from '../scene/resource-shape.ts';
import { samplerState } from '../scene/sampler-spec.ts';
import { type Scene, samplerOf } from '../scene/scene.ts';
import type { TextureSpec } from '../scene/texture-spec.ts';
import type { Sampling, Worked } from './sampling.ts';

// What figures, answers and code comments say about a texture.

const STORAGE_NAMES = {
  array: 'an array',
  layered: 'a layered array',
  mipmapped: 'a mipmapped array',
  linear: 'linear memory',
  pitch2D: 'pitch2D memory',
};

const API_NAMES: Record<Api, string> = {
  object: 'texture object',
  highLevel: 'texture reference',
  lowLevel: 'texture reference',
};

/** "8 × 8 uchar4 in an array". */
export function storedText(texture: TextureSpec): string {
  const storage = STORAGE_NAMES[bindingOf(texture).storage];
  return `${texture.size.join(' × ')} ${formatName(texture)} in ${storage}`;
}

/** The settings as they are written, under CUDA's names. */
export function settingsOf(scene: Scene, texture: TextureSpec): string[] {
  const { api, storage } = bindingOf(texture);
  const written = samplerOf(scene, texture);
  const { filterMode, normalizedCoords, readMode, borderColor, mipmapFilterMode, addressMode } =
    samplerState(written, api);
  const axes = resourceShape(texture).size.length;
  // A mode on axis 1 can change what a 1D texture returns.
  const modes = addressMode
    .slice(0, written.addressMode[1] ? Math.max(axes, 2) : axes)
    .map(
      (mode, axis) =>
        written.addressMode[axis] ?? `default (${actingMode(mode, normalizedCoords)})`,
    );
  return [
    API_NAMES[api],
    `filterMode ${filterMode}`,
    storage !== 'linear' && `addressMode ${modes.join(', ')}`,
    modes.includes('border') && `borderColor ${borderColor.join(', ')}`,
    `normalizedCoords ${normalizedCoords ? 'on' : 'off'}`,
    `readMode ${readMode}`,
    storage === 'mipmapped' && `mipmapFilterMode ${mipmapFilterMode}`,
  ].filter((setting) => setting !== false);
}

export interface Equation {
  call: string;
  result: string;
}

export function equationOf(
  { written }: Reading,
  name: string,
  { args, explanation }: Worked,
): Equation {
  return {
    call: callText(written, name, args),
    result: vectorText(resultTexts(written, explanation.words.hardware)),
  };
}

/** The fetch of each kept probe. */
export function pinEquations(
  { texture, source, spot }: Probe,
  name: string,
  sampling: Sampling,
): Equation[] {
  if (isBlocked(source)) return [];
  return texture.view.pins.map((position) =>
    equationOf(source.reading, name, sampling.work(texture, source.reading, { ...spot, position })),
  );
}
