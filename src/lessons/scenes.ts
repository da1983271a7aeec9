import { produce } from 'immer';
import type { AddressMode } from '../sampler/descriptor.ts';
import type { Model } from '../sampler/fetches.ts';
import type { Binding, Platform } from '../scene/binding.ts';
import { buildScene, type TextureSketch } from '../scene/build-scene.ts';
import type { SamplerSpec } from '../scene/sampler-spec.ts';
import { type Scene, samplerOf, selectedTexture } from '../scene/scene.ts';
import type { TextureSpec } from '../scene/texture-spec.ts';
import type { Position, TextureView, ViewMode } from '../scene/view-spec.ts';

/** A change to a scene's selected texture. */
export interface Change {
  sampler?: Partial<Omit<SamplerSpec, 'id'>>;
  /** The address mode of each axis that the texture has. */
  address?: AddressMode;
  binding?: Partial<Binding>;
  platform?: Partial<Platform>;
  texture?: Partial<Pick<TextureSpec, 'type' | 'channels' | 'size' | 'source' | 'edits'>>;
  view?: Partial<TextureView>;
  /** In texels, whatever the sampler's units. */
  probe?: readonly number[];
  zoom?: number;
  model?: Model;
  mode?: ViewMode;
}

export function vary(scene: Scene, ...changes: Change[]): Scene {
  return produce(scene, (draft) => {
    const texture = selectedTexture(draft);
    if (!texture) return;
    const sampler = samplerOf(draft, texture);
    for (const { address, probe, zoom, model, mode, ...parts } of changes) {
      Object.assign(sampler, structuredClone(parts.sampler));
      Object.assign(texture, parts.texture);
      Object.assign(texture.binding, parts.binding);
      Object.assign(texture.view, parts.view);
      Object.assign(draft.platform, parts.platform);
      if (address) sampler.addressMode.fill(address, 0, texture.size.length);
      if (probe) texture.view.probe = [0, 1, 2].map((axis) => probe[axis] ?? 0.5) as Position;
      if (zoom) texture.view.camera = { ...texture.view.camera, zoom };
      draft.view.model = model ?? draft.view.model;
      draft.view.mode = mode ?? draft.view.mode;
    }
  });
}

export const POINT: Change = { sampler: { filterMode: 'point' } };
export const LINEAR: Change = { sampler: { filterMode: 'linear' } };
export const NORMALIZED: Change = { sampler: { normalizedCoords: true } };

/** Typed texels, row by row. */
export function typed(values: readonly number[], size = [values.length]): Change['texture'] {
  const [width] = size;
  return {
    size,
    source: { kind: 'pattern', pattern: 'zeros' },
    edits: values.flatMap((value, i) =>
      value === 0 ? [] : [[i % width, Math.floor(i / width), 0, 0, String(value)] as const],
    ) as TextureSpec['edits'],
  };
}

/** One texture, `t`, with linear filtering and clamp. */
export function lone(sketch: TextureSketch, ...changes: Change[]): Scene {
  const sampler = { filterMode: 'linear', addressMode: ['clamp', 'clamp', 'clamp'] } as const;
  const scene = buildScene([{ name: 't', ...sketch }]);
  return vary(
    scene,
    { sampler: { ...sampler, addressMode: [...sampler.addressMode] } },
    ...changes,
  );
}

/** Four texels that are easy to tell apart and to average. */
export const fourTexels = (...changes: Change[]): Scene =>
  lone({}, { texture: typed([10, 50, 20, 80]) }, ...changes);

export const colourF = (...changes: Change[]): Scene =>
  lone(
    { type: 'uint8', channels: 4, pattern: 'letterF' },
    { sampler: { filterMode: 'point', readMode: 'normalizedFloat' } },
    ...changes,
  );
