import { type ReactNode, useId } from 'react';
import { bindingOf } from '../../scene/binding-fields.ts';
import { Segmented } from '../widgets/segmented.tsx';
import { useBindingFold } from './binding-fold.ts';
import { FetchControls } from './fetch-controls.tsx';
import { CheckField, ChoiceField, setBinding, type TextureProps } from './fields.tsx';
import { PlatformControls } from './platform-controls.tsx';
import { ReferenceControls } from './reference-controls.tsx';
import { StorageControls } from './storage-controls.tsx';
import './binding.css';

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="binding-group">
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

function Unfolded({ texture }: TextureProps): ReactNode {
  const isObject = texture.binding.api === 'object';
  return (
    <>
      <ChoiceField
        texture={texture}
        field="api"
        label="API"
        choices={[
          ['object', 'texture object'],
          ['highLevel', 'reference, high-level'],
          ['lowLevel', 'reference, low-level'],
        ]}
      />
      <Group title="Its life">
        <CheckField texture={texture} field="bound" label="bound" />
        <CheckField texture={texture} field="zeroed" label="descriptor zeroed first" />
        <CheckField
          texture={texture}
          field="modesSetLate"
          topic="lateModes"
          label={isObject ? 'modes set after creation' : 'modes set after the bind'}
        />
        <ChoiceField
          texture={texture}
          field="life"
          label="At the launch"
          choices={[
            ['kept', 'still alive'],
            ['released', isObject ? 'destroyed early' : 'unbound'],
            ['freed', 'storage freed'],
          ]}
        />
      </Group>
      <Group title="Where its texels are">
        <StorageControls texture={texture} />
      </Group>
      <Group title="How it is fetched">
        <FetchControls texture={texture} />
      </Group>
      {!isObject && (
        <Group title="The reference's files">
          <ReferenceControls texture={texture} />
        </Group>
      )}
      <Group title="For the whole scene">
        <PlatformControls />
      </Group>
    </>
  );
}

export function BindingControls({ texture }: TextureProps): ReactNode {
  const { isOpen } = useBindingFold();
  const summaryId = useId();
  const { api, storage } = bindingOf(texture);
  return (
    <div className="controls" data-part="binding">
      {texture.size.length === 3 && storage !== 'mipmapped' && (
        <Segmented
          label="The third axis"
          isBare
          options={[
            { value: 'array', label: '3D' },
            { value: 'layered', label: '2D layered' },
          ]}
          value={storage}
          onChange={(value) =>
            setBinding(texture, { storage: value, fetch: null, referenceType: null })
          }
        />
      )}
      <div className="row">
        <button
          type="button"
          className="quiet binding-fold"
          aria-expanded={isOpen}
          aria-describedby={summaryId}
          onClick={() => useBindingFold.setState({ isOpen: !isOpen })}
        >
          Binding
        </button>
        <span id={summaryId} className="muted">
          {api === 'object' ? 'object' : 'reference'} · {storage}
        </span>
      </div>
      {isOpen && <Unfolded texture={texture} />}
    </div>
  );
}
