import type { ReactNode } from 'react';
import { ADDRESS_MODES, FILTER_MODES, READ_MODES } from '../../sampler/descriptor.ts';
import { type SamplerSpec, samplerState } from '../../scene/sampler-spec.ts';
import { samplerOf, textureById } from '../../scene/scene.ts';
import { shareSampler, unshareSampler } from '../../scene/texture-edits.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import { editTexture, useScene } from '../state/scene-store.ts';
import { Menu } from '../widgets/menu.tsx';
import { NumberField } from '../widgets/number-field.tsx';
import { Segmented } from '../widgets/segmented.tsx';
import { Checkbox, Switch } from '../widgets/toggles.tsx';

function Sharing({ texture }: { texture: TextureSpec }): ReactNode {
  const others = useScene((scene) => scene.textures).filter(({ id }) => id !== texture.id);
  const sharers = others.filter(({ samplerId }) => samplerId === texture.samplerId);
  const share = (id: number, isShared: boolean): void =>
    editTexture(id, (other, scene) => {
      if (isShared) shareSampler(scene, textureById(scene, texture.id) as TextureSpec, other);
      else unshareSampler(scene, other);
    });
  return (
    <>
      <div className="row spread">
        <h3>Sampler</h3>
        <Menu className="quiet muted" label="Share with…">
          <p className="muted">
            {others.length > 0
              ? 'These take this sampler, and one edit sets them all:'
              : 'Add a second texture first.'}
          </p>
          {others.map((other) => (
            <Checkbox
              key={other.id}
              checked={sharers.includes(other)}
              onChange={(isShared) => share(other.id, isShared)}
            >
              {other.name}
            </Checkbox>
          ))}
        </Menu>
      </div>
      {sharers.length > 0 && (
        <small className="muted">Shared with {sharers.map(({ name }) => name).join(', ')}</small>
      )}
    </>
  );
}

interface SamplerFieldsProps {
  texture: TextureSpec;
  /** The topics to show; all by default. */
  only?: readonly string[];
}

export function SamplerFields({ texture, only }: SamplerFieldsProps): ReactNode {
  const shows = (topic: string): boolean => only?.includes(topic) ?? true;
  const sampler = useScene((scene) => samplerOf(scene, texture));
  const state = samplerState(sampler, texture.binding.api);
  const change = (apply: (draft: SamplerSpec) => void): void =>
    editTexture(texture.id, (draft, scene) => apply(samplerOf(scene, draft)));
  const set = (fields: Partial<SamplerSpec>): void =>
    change((draft) => Object.assign(draft, fields));
  // tex1D reads a row of a 2D texture, so axis 1 matters to it too.
  const axes = texture.size.length === 3 ? [0, 1, 2] : [0, 1];
  const hasBorder =
    axes.some((axis) => state.addressMode[axis] === 'border') || sampler.borderColor.some(Boolean);
  return (
    <>
      {shows('filterMode') && (
        <Segmented
          label="filterMode"
          topic="filterMode"
          options={FILTER_MODES}
          value={state.filterMode}
          onChange={(filterMode) => set({ filterMode })}
        />
      )}
      {axes
        .filter((axis) => shows(`addressMode[${axis}]`))
        .map((axis) => (
          <Segmented
            key={axis}
            label={`addressMode[${axis}]`}
            topic={`addressMode[${axis}]`}
            note={sampler.addressMode[axis] === null ? 'left at its default' : undefined}
            options={ADDRESS_MODES}
            value={state.addressMode[axis]}
            onChange={(mode) =>
              change(({ addressMode }) => Object.assign(addressMode, { [axis]: mode }))
            }
          />
        ))}
      {hasBorder && shows('borderColor') && (
        <div className="field" data-topic="borderColor">
          <code>borderColor</code>
          <div className="row border-colour">
            {[0, 1, 2, 3].map((channel) => (
              <NumberField
                key={channel}
                label={`borderColor[${channel}]`}
                value={sampler.borderColor[channel]}
                onChange={(value) =>
                  change(({ borderColor }) => Object.assign(borderColor, { [channel]: value + 0 }))
                }
              />
            ))}
          </div>
        </div>
      )}
      {shows('readMode') && (
        <Segmented
          label="readMode"
          topic="readMode"
          options={READ_MODES}
          value={state.readMode}
          onChange={(readMode) => set({ readMode })}
        />
      )}
      {shows('normalizedCoords') && (
        <Switch
          topic="normalizedCoords"
          checked={state.normalizedCoords}
          onChange={(normalizedCoords) => set({ normalizedCoords })}
        >
          <code>normalizedCoords</code>
        </Switch>
      )}
    </>
  );
}

export function SamplerControls({ texture }: { texture: TextureSpec }): ReactNode {
  return (
    <div className="controls" data-part="sampler">
      <Sharing texture={texture} />
      <SamplerFields texture={texture} />
    </div>
  );
}
