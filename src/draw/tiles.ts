import {
  ADDRESS_MODES,
  type AddressMode,
  FILTER_MODES,
  type FilterMode,
} from '../sampler/descriptor.ts';
import { argumentNames, probeOf } from '../scene/positions.ts';
import type { Reading, WrittenFetch } from '../scene/reading.ts';
import { type Scene, samplerOf, selectedTexture } from '../scene/scene.ts';
import type { TextureSpec } from '../scene/texture-spec.ts';
import type { Position, ViewMode } from '../scene/view-spec.ts';
import { paintOf, type Range } from './display-range.ts';
import type { Picture } from './picture.ts';
import { RULER } from './rulers.ts';
import type { Rect } from './shapes.ts';
import { bestColumns, makeSheet, type Sheet, sheetRect } from './sheet.ts';
import { aspectOf, makeViewport, planeOf } from './viewport.ts';

/** Why there is nothing to draw. */
export interface Blocked {
  headline: string;
  detail: string;
}

/** What a texture's fetches read, with the range of each channel of its texels. */
export type Source = { reading: Reading; ranges: readonly Range[] } | Blocked;
export type SourceOf = (scene: Scene, texture: TextureSpec) => Source;

export interface Modes {
  addressMode: AddressMode;
  filterMode: FilterMode;
}

/** One cell of a view. */
export interface Tile {
  texture: TextureSpec;
  cell: Rect;
  caption: string | null;
  /** What this cell of the all-modes sheet shows. */
  modes: Modes | null;
  isCurrent: boolean;
  content: Picture | Blocked;
}

export const isBlocked = (content: object): content is Blocked => 'headline' in content;

export const CAPTION_HEIGHT = 18;
const STRIP_HEIGHT = 16;
const GAP = 6;

export function shownTextures(scene: Scene): TextureSpec[] {
  const selected = selectedTexture(scene);
  const beside = new Set(scene.view.mode === 'explore' ? scene.view.beside : []);
  return scene.textures.filter((texture) => texture === selected || beside.has(texture.id));
}

/** The contact sheet that a mode asks for, if this fetch has one. */
export function sheetKind(mode: ViewMode, written: WrittenFetch): Sheet['of'] | null {
  if (mode === 'slices' && written.extent.length === 3) return 'slices';
  return mode === 'levels' && argumentNames(written).includes('lod') ? 'levels' : null;
}

/** The same relative place in another texture's view. Axes that the leader lacks stay as they are. */
export function followPosition(
  position: Position,
  leader: { texture: TextureSpec; extent: readonly number[] },
  follower: { texture: TextureSpec; extent: readonly number[] },
): Position {
  if (leader.texture.id === follower.texture.id) return position;
  const [from, to] = [leader, follower].map(({ texture, extent }) =>
    planeOf(extent, texture.view.sliceAxis),
  );
  const followed: Position = [...probeOf(follower.texture)];
  for (const direction of ['across', 'down', 'through'] as const) {
    const [a, b] = [from[direction], to[direction]];
    if (a !== null && b !== null)
      followed[b] = position[a] * (follower.extent[b] / leader.extent[a]);
  }
  return followed;
}

export function withModes(scene: Scene, texture: TextureSpec, modes: Modes): Scene {
  const old = samplerOf(scene, texture);
  // A 1D texture keeps its other axes: border there would halve the values.
  const [x, y, z] = old.addressMode.map((mode, axis) =>
    axis < texture.size.length ? modes.addressMode : mode,
  );
  const sampler = {
    ...old,
    filterMode: modes.filterMode,
    addressMode: [x, y, z] as typeof old.addressMode,
  };
  return { ...scene, samplers: scene.samplers.map((other) => (other === old ? sampler : other)) };
}

function cells(count: number, columns: number, area: Rect): Rect[] {
  const rows = Math.ceil(count / columns);
  const width = Math.floor((area.width - GAP * (columns - 1)) / columns);
  const height = Math.floor((area.height - GAP * (rows - 1)) / rows);
  return Array.from({ length: count }, (_, index) => ({
    x: area.x + (index % columns) * (width + GAP),
    y: area.y + Math.floor(index / columns) * (height + GAP),
    width,
    height,
  }));
}

function inset(rect: Rect, left: number, top: number, bottom = 0): Rect {
  const [width, height] = [rect.width - left, rect.height - top - bottom];
  return {
    x: rect.x + left,
    y: rect.y + top,
    width: Math.max(width, 1),
    height: Math.max(height, 1),
  };
}

interface Framing {
  area: Rect;
  hasRulers: boolean;
  /** The texture whose camera and slice the picture follows. */
  leader: { texture: TextureSpec; extent: readonly number[] };
  mode: ViewMode;
}

function frame(
  texture: TextureSpec,
  source: Source,
  { area, hasRulers, leader, mode }: Framing,
): Picture | Blocked {
  if (isBlocked(source)) return source;
  const { reading, ranges } = source;
  const { extent } = reading.written;
  const plane = planeOf(extent, texture.view.sliceAxis);
  const aspect = aspectOf(
    plane,
    extent,
    texture.source.kind === 'block' ? texture.source.spacing : null,
  );
  const probe = followPosition(probeOf(leader.texture), leader, { texture, extent });
  const kind = sheetKind(mode, reading.written);
  const common = {
    reading,
    paint: paintOf(texture, reading, ranges),
    slice: plane.through === null || kind === 'slices' ? 0 : probe[plane.through],
    lod: kind === 'levels' ? 0 : texture.view.lod,
  };
  if (kind) {
    const total = kind === 'levels' ? reading.setup.levels : extent[plane.through ?? 0];
    const sheet = makeSheet(kind, total, area, aspect);
    const { width, height } = sheet.first;
    const viewport = makeViewport(
      sheet.first,
      plane,
      extent,
      { x: 0.5, y: 0.5, zoom: 2 },
      width / height,
    );
    return { ...common, viewport, rect: sheetRect(sheet), sheet };
  }
  const isPlot = plane.down === null;
  const left = hasRulers ? (isPlot ? RULER.plotLeft : RULER.left) : 0;
  const strip = isPlot ? (hasRulers ? STRIP_HEIGHT : STRIP_HEIGHT / 2) : 0;
  const inner = inset(area, left, hasRulers ? RULER.top : 0, strip);
  const viewport = makeViewport(inner, plane, extent, leader.texture.view.camera, aspect);
  const rect = isPlot ? { ...inner, y: inner.y + inner.height, height: strip } : inner;
  return { ...common, viewport, rect, sheet: null };
}

function allModesTiles(
  scene: Scene,
  leader: Framing['leader'],
  area: Rect,
  sourceOf: SourceOf,
): Tile[] {
  const { texture } = leader;
  const current = samplerOf(scene, texture);
  const isWide = area.width > area.height * 1.15;
  const places = cells(8, isWide ? 4 : 2, area);
  return FILTER_MODES.flatMap((filterMode, f) =>
    ADDRESS_MODES.map((addressMode, a): Tile => {
      const modes = { addressMode, filterMode };
      const cell = places[isWide ? 4 * f + a : 2 * a + f];
      const source = sourceOf(withModes(scene, texture, modes), texture);
      const framing = {
        area: inset(cell, 0, CAPTION_HEIGHT),
        hasRulers: false,
        leader,
        mode: scene.view.mode,
      };
      const axes = current.addressMode.slice(0, texture.size.length);
      const isCurrent =
        current.filterMode === filterMode && axes.every((mode) => mode === addressMode);
      const caption = `${addressMode} · ${filterMode}`;
      return { texture, cell, caption, modes, isCurrent, content: frame(texture, source, framing) };
    }),
  );
}

/** Lays out what a view shows. The GPU view, the CPU reference and figures all draw these tiles. */
export function planTiles(scene: Scene, area: Rect, sourceOf: SourceOf): Tile[] {
  const selected = selectedTexture(scene);
  if (!selected) return [];
  const textures = shownTextures(scene);
  const sources = textures.map((texture) => sourceOf(scene, texture));
  const own = sources[textures.indexOf(selected)];
  const leader = {
    texture: selected,
    extent: isBlocked(own) ? selected.size : own.reading.written.extent,
  };
  const { mode } = scene.view;
  if (mode === 'allModes') return allModesTiles(scene, leader, area, sourceOf);
  const isAlone = textures.length === 1;
  const places = cells(textures.length, bestColumns(textures.length, area, 1), area);
  return textures.map((texture, index) => {
    const cell = places[index];
    const inner = inset(cell, 0, isAlone ? 0 : CAPTION_HEIGHT);
    const hasRulers = Math.min(inner.width, inner.height) > 110;
    return {
      texture,
      cell,
      caption: isAlone ? null : texture.name,
      modes: null,
      isCurrent: texture === selected,
      content: frame(texture, sources[index], { area: inner, hasRulers, leader, mode }),
    };
  });
}
