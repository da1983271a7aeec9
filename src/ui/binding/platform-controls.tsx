import type { ReactNode } from 'react';
import type { Platform } from '../../scene/binding.ts';
import { edit, useScene } from '../state/scene-store.ts';
import { type Choices, Picker, plain } from './fields.tsx';

const TOOLKITS = ['10.2', '11.8', '12.0', '12.8', '13.0'];

export const GENERATIONS = {
  sm_20: 'Fermi',
  sm_35: 'Kepler',
  sm_52: 'Maxwell',
  sm_61: 'Pascal',
  sm_70: 'Volta',
  sm_75: 'Turing',
  sm_80: 'Ampere',
  sm_89: 'Ada',
  sm_90: 'Hopper',
  sm_100: 'Blackwell',
};

const GPUS: Choices<string> = Object.entries(GENERATIONS).map(([arch, name]) => [
  arch,
  `${name}, ${arch}`,
]);

const set = (change: Partial<Platform>): void =>
  edit(({ platform }) => Object.assign(platform, change));

export function PlatformControls(): ReactNode {
  const { cuda, arch, builtFor } = useScene((scene) => scene.platform);
  return (
    <>
      <Picker
        label="CUDA version"
        topic="cuda"
        choices={plain(TOOLKITS)}
        value={cuda}
        onChange={(value) => set({ cuda: value })}
      />
      <Picker
        label="GPU"
        topic="arch"
        choices={GPUS}
        value={arch}
        onChange={(value) => set({ arch: value })}
      />
      <Picker
        label="Built with -arch"
        topic="builtFor"
        choices={[[null, 'that GPU'], ...plain(Object.keys(GENERATIONS))]}
        value={builtFor}
        onChange={(value) => set({ builtFor: value })}
      />
      {arch !== 'sm_90' && (
        <small className="muted">This sets the limits. Values are always Hopper's.</small>
      )}
    </>
  );
}
