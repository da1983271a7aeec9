import type { ReactNode } from 'react';
import type { TextureSketch } from '../../scene/build-scene.ts';
import { addTexture } from '../../scene/texture-edits.ts';
import { BindingControls } from '../binding/binding-controls.tsx';
import { edit, useSelectedTexture } from '../state/scene-store.ts';
import { pickUpload } from '../upload/start-upload.ts';
import { Menu, MenuItem } from '../widgets/menu.tsx';
import { DataControls } from './data-controls.tsx';
import { SamplerControls } from './sampler-controls.tsx';
import { TextureList } from './texture-list.tsx';
import './textures.css';

const sampler: TextureSketch['sampler'] = {
  filterMode: 'linear',
  addressMode: ['clamp', 'clamp', 'clamp'],
};

const NEW_TEXTURES: readonly { title: string; hint: string; sketch: TextureSketch }[] = [
  {
    title: '1D texture',
    hint: 'float, 8 texels',
    sketch: { name: 'line', size: [8], pattern: 'noise', sampler },
  },
  {
    title: '2D texture',
    hint: 'float, 4 × 4',
    sketch: { name: 'grid', size: [4, 4], pattern: 'index', sampler },
  },
  {
    title: '3D texture',
    hint: 'float, 4 × 4 × 4',
    sketch: { name: 'cube', size: [4, 4, 4], pattern: 'index', sampler },
  },
  {
    title: 'Flow field',
    hint: 'float4, 16 × 16 × 16',
    sketch: {
      name: 'flow',
      channels: 4,
      size: [16, 16, 16],
      pattern: 'flow',
      sampler: { ...sampler, normalizedCoords: true },
    },
  },
];

export function TexturesPane(): ReactNode {
  const texture = useSelectedTexture();
  return (
    <>
      <div className="row spread" data-part="list">
        <h2>Textures</h2>
        <Menu label="+ Add" name="Add a texture">
          {NEW_TEXTURES.map(({ title, hint, sketch }) => (
            <MenuItem
              key={title}
              hint={hint}
              onPick={() => edit((scene) => addTexture(scene, sketch))}
            >
              {title}
            </MenuItem>
          ))}
          <MenuItem hint="Image, volume, grid or stack" onPick={pickUpload}>
            From a file…
          </MenuItem>
        </Menu>
      </div>
      <TextureList />
      {!texture && (
        <button type="button" onClick={() => pickUpload()}>
          Upload
        </button>
      )}
      {texture && <DataControls key={`data ${texture.id}`} texture={texture} />}
      {texture && <SamplerControls key={`sampler ${texture.id}`} texture={texture} />}
      {texture && <BindingControls key={`binding ${texture.id}`} texture={texture} />}
    </>
  );
}
