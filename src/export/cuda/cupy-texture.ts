import { texelBytes } from '../../sampler/formats.ts';
import { actingSampler } from '../../scene/acting-sampler.ts';
import { isMemory } from '../../scene/binding-fields.ts';
import { descOf, formatOf } from '../../scene/channel-desc.ts';
import { POINTER_ALIGNMENT } from '../../scene/memory-layout.ts';
import { float32Text } from '../../scene/number-text.ts';
import { samplerState } from '../../scene/sampler-spec.ts';
import { arrayFlag } from './arrays.ts';
import { enumName, indent, type Lines, listed, paragraphs } from './lines.ts';
import { toldSizes } from './memory.ts';
import type { Group } from './modes.ts';
import type { Plan } from './plan.ts';
import { lengthNames } from './storage-parts.ts';

/** CuPy has no names for these flags. */
const FLAG_VALUES: Record<string, number> = { cudaArrayLayered: 1, cudaArrayTextureGather: 8 };

const constant = (prefix: string, value: string): string => `runtime.${enumName(prefix, value)}`;

/** The storage that CuPy can't make, if this is one. */
export function cupyLack({ binding: { storage }, texture }: Plan): string | null {
  if (storage === 'mipmapped') return 'mipmapped arrays';
  return storage === 'layered' && texture.size.length === 2 ? '1D layered arrays' : null;
}

/** Why the binding's mistakes can't be made, each to follow "CuPy". */
export function cupyMistakes({ binding: { zeroed, pointer, life } }: Plan): string[] {
  return [
    ...(zeroed ? [] : ['always zeroes a descriptor']),
    ...(pointer === 'host' ? ['takes no host pointer'] : []),
    ...(life === 'kept' ? [] : ['keeps a texture and its storage alive while they are in use']),
  ];
}

/** A descriptor can't be changed once it is made, so modes that are set late are left out. */
export function cupySampler({ scene, texture, binding }: Plan, name: string): Lines {
  const spec = actingSampler(scene, texture);
  const { addressMode, filterMode, readMode, normalizedCoords, borderColor } = samplerState(
    spec,
    'object',
  );
  const given = addressMode.slice(0, spec.addressMode.findLastIndex(Boolean) + 1);
  const colour = borderColor.map((value) => float32Text(value).replace('Infinity', 'np.inf'));
  return [
    binding.modesSetLate &&
      '# The modes that the scene sets after the object is created never act.',
    `${name} = texture.TextureDescriptor(`,
    indent(
      [
        given.length > 0 &&
          listed(
            'addressModes=[',
            given.map((mode) => constant('cudaAddressMode', mode)),
            '],',
          ),
        borderColor.some(Boolean) && `borderColors=[${colour.join(', ')}],`,
        `filterMode=${constant('cudaFilterMode', filterMode)},`,
        `normalizedCoords=${Number(normalizedCoords)},`,
        `readMode=${constant('cudaReadMode', readMode)},`,
      ],
      '    ',
    ),
    ')',
  ];
}

function inArray(plan: Plan, rows: string): Lines {
  const { local, texture, binding } = plan;
  const [array, lengths, flag] = [local('array'), lengthNames(plan), arrayFlag(plan)];
  const flags = flag ? `, flags=${FLAG_VALUES[flag]})  # ${flag}` : ')';
  const described = binding.channelDesc && formatOf(binding.channelDesc);
  const view = described && described.type !== texture.type ? `.view(np.${described.type})` : '';
  return [
    `${array} = texture.CUDAarray(${[local('channel_desc'), ...lengths].join(', ')}${flags}`,
    `${array}.copy_from(${rows}${view})`,
    `${local('res_desc')} = texture.ResourceDescriptor(runtime.cudaResourceTypeArray, cuArr=${array})`,
  ];
}

function inMemory(plan: Plan, rows: string): Lines {
  const { local, texture, binding } = plan;
  const [memory, pitch, rowBytes] = ['memory', 'pitch', 'row_bytes'].map(local);
  const bytes = `cp.asarray(${rows}.view(np.uint8))`;
  const padded = `(${rowBytes} + ${POINTER_ALIGNMENT - 1}) // ${POINTER_ALIGNMENT} * ${POINTER_ALIGNMENT}`;
  const start = binding.offset > 0 ? `${memory}.ravel()[${binding.offset}:]` : memory;
  return [
    `${rowBytes} = ${local('width')} * ${texelBytes(texture)}`,
    binding.storage === 'linear'
      ? `${memory} = ${bytes}`
      : [
          `${pitch} = ${binding.rows === 'padded' ? padded : rowBytes}`,
          `${memory} = cp.empty((${local('height')}, ${pitch}), cp.uint8)`,
          `${memory}[:, :${rowBytes}] = ${bytes}`,
        ],
    listed(
      `${local('res_desc')} = texture.ResourceDescriptor(`,
      [
        constant('cudaResourceType', binding.storage),
        `arr=${start}`,
        `chDesc=${local('channel_desc')}`,
        ...toldSizes(plan, rowBytes).map(([field, value]) => `${field}=${value}`),
      ],
      ')',
    ),
  ];
}

/** Makes one texture object. `args` are what the kernel is handed of it. */
export function cupySetup(plan: Plan, group?: Group): { lines: Lines; args: string[] } {
  const { local, texture, binding, shift } = plan;
  const [tex, rows, resDesc, texDesc] = ['tex', 'rows', 'res_desc', 'tex_desc'].map(local);
  const lengths = lengthNames(plan);
  const { bits, kind } = binding.channelDesc ?? descOf(texture);
  const shape = [...lengths.slice(1).reverse(), '-1'].join(', ');
  const handle = binding.bound
    ? `${tex} = texture.TextureObject(${resDesc}, ${texDesc})`
    : `${tex} = np.uint64(0)  # never created`;
  const lines = paragraphs(
    [
      `${lengths.join(', ')} = ${texture.size.join(', ')}`,
      `${rows} = np.ascontiguousarray(${local('texels')}, np.${texture.type}).reshape(${shape})`,
      listed(
        `${local('channel_desc')} = texture.ChannelFormatDescriptor(`,
        [...bits.map(String), constant('cudaChannelFormatKind', kind)],
        ')',
      ),
      (isMemory(binding.storage) ? inMemory : inArray)(plan, rows),
    ],
    group ? `${tex} = ${group.helper}(${resDesc})` : [cupySampler(plan, texDesc), handle],
  );
  return { lines, args: [tex, ...(shift > 0 ? [`np.int32(${shift})`] : [])] };
}
