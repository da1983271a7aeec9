import type { ReactNode } from 'react';
import { FILTER_MODES, maxLevels } from '../../sampler/descriptor.ts';
import { formatName } from '../../sampler/formats.ts';
import { bindingOf, storagesFor } from '../../scene/binding-fields.ts';
import { type ChannelDesc, descName, descOf, TEXEL_FORMATS } from '../../scene/channel-desc.ts';
import { memoryLayout } from '../../scene/memory-layout.ts';
import { resourceShape } from '../../scene/resource-shape.ts';
import { samplerOf } from '../../scene/scene.ts';
import { editTexture, useScene } from '../state/scene-store.ts';
import {
  ChoiceField,
  type Choices,
  CountField,
  Picker,
  plain,
  type TextureProps,
} from './fields.tsx';

const DESCRIPTORS: Choices<ChannelDesc> = [
  ...TEXEL_FORMATS.map((format) => [descOf(format), formatName(format)] as const),
  [descOf({ type: 'uint8', channels: 3 }), 'uchar3'],
  [descOf({ type: 'float32', channels: 3 }), 'float3'],
  [{ bits: [64, 0, 0, 0], kind: 'float' }, 'double'],
  [{ bits: [8, 0, 0, 0], kind: 'float' }, '8-bit float'],
  [{ bits: [8, 16, 0, 0], kind: 'unsigned' }, '8 + 16 bits'],
  [{ bits: [0, 0, 0, 0], kind: 'signed' }, 'zeroed'],
];

function MemoryControls({ texture }: TextureProps): ReactNode {
  const right = memoryLayout({ ...texture, binding: { ...texture.binding, sizeInBytes: null } });
  return (
    <>
      <ChoiceField
        texture={texture}
        field="pointer"
        label="Memory"
        choices={plain(['device', 'host'])}
      />
      <ChoiceField
        texture={texture}
        field="rows"
        label="Rows"
        choices={[
          ['padded', 'cudaMallocPitch'],
          ['packed', 'packed: cudaMalloc'],
        ]}
      />
      <CountField texture={texture} field="pitch" label="pitchInBytes" right={right.dataPitch} />
      <CountField texture={texture} field="width" label="Bound width" right={texture.size[0]} />
      <CountField
        texture={texture}
        field="sizeInBytes"
        label="sizeInBytes"
        right={right.sizeInBytes}
      />
      <CountField texture={texture} field="offset" label="Pointer offset, bytes" min={0} />
      <ChoiceField
        texture={texture}
        field="returnedOffset"
        label="Returned offset"
        choices={[
          ['applied', 'added'],
          ['ignored', 'ignored'],
          ['null', 'passed null'],
        ]}
      />
    </>
  );
}

function MipControls({ texture }: TextureProps): ReactNode {
  const filter = useScene((scene) => samplerOf(scene, texture).mipmapFilterMode);
  const most = maxLevels(texture.size);
  return (
    <>
      <CountField texture={texture} field="levels" label="Mip levels" right={most} max={most} />
      <Picker
        label="mipmapFilterMode"
        topic="mipmapFilterMode"
        choices={plain(FILTER_MODES)}
        value={filter}
        onChange={(mipmapFilterMode) =>
          editTexture(texture.id, (draft, scene) =>
            Object.assign(samplerOf(scene, draft), { mipmapFilterMode }),
          )
        }
      />
      <CountField
        texture={texture}
        field="maxMipmapLevelClamp"
        label="maxMipmapLevelClamp"
        right={resourceShape(texture).levels - 1}
        min={0}
        max={most - 1}
      />
    </>
  );
}

export function StorageControls({ texture }: TextureProps): ReactNode {
  return (
    <>
      <ChoiceField
        texture={texture}
        field="storage"
        label="Storage"
        choices={storagesFor(texture.size.length).map((each) => [
          each,
          each === 'linear' ? 'linear memory' : each,
        ])}
      />
      <ChoiceField
        texture={texture}
        field="channelDesc"
        label="Channel descriptor"
        choices={[[null, 'as declared'], ...DESCRIPTORS]}
        nameOf={descName}
      />
      <MemoryControls texture={texture} />
      {bindingOf(texture).storage === 'mipmapped' && <MipControls texture={texture} />}
    </>
  );
}
