import { type TexelType, TYPE_INFO } from '../../sampler/formats.ts';
import { formatOf } from '../../scene/channel-desc.ts';
import { checked, type Lines } from './lines.ts';
import { lastLevel } from './modes.ts';
import type { Plan } from './plan.ts';
import { declareOffset } from './references.ts';
import type { Setup } from './setup.ts';
import type { Storage } from './storage-parts.ts';

// A kernel in a PTX module of its own, and that module's reference: both need the driver API.

export const moduleName = ({ stem }: Plan): string => `${stem}_module`;

export function loadModule(plan: Plan, kernel: string): Lines {
  return [
    'CUmodule module;',
    checked('cuModuleLoad', '&module', `"${moduleName(plan)}.ptx"`),
    'CUfunction kernel;',
    checked('cuModuleGetFunction', '&kernel', 'module', `"${kernel}"`),
  ];
}

function driverFormat(type: TexelType): string {
  const { kind, bytes } = TYPE_INFO[type];
  const float = bytes === 2 ? 'HALF' : 'FLOAT';
  return `CU_AD_FORMAT_${kind === 'float' ? float : `${kind.toUpperCase()}_INT${8 * bytes}`}`;
}

/** The driver's defaults aren't the runtime's, so every mode is set. */
function setModes(plan: Plan): Lines {
  const { addressMode, filterMode, mipmapFilterMode, normalizedCoords, readMode } = plan.sampler;
  const filter = (mode: string): string => `CU_TR_FILTER_MODE_${mode.toUpperCase()}`;
  const flags = [
    ...(readMode === 'elementType' ? ['CU_TRSF_READ_AS_INTEGER'] : []),
    ...(normalizedCoords ? ['CU_TRSF_NORMALIZED_COORDINATES'] : []),
  ];
  const last = lastLevel(plan);
  const axes = plan.binding.storage === 'linear' ? 0 : Number(plan.written.fetch[3]);
  return [
    [0, 1, 2].slice(0, axes && Math.max(axes, 2)).map((axis) => {
      // The runtime ignores the other axes of a 1D reference.
      const mode = (axis < axes && addressMode[axis]) || 'clamp';
      const name = `CU_TR_ADDRESS_MODE_${mode.toUpperCase()}`;
      return checked('cuTexRefSetAddressMode', 'texRef', axis, name);
    }),
    checked('cuTexRefSetFilterMode', 'texRef', filter(filterMode)),
    last !== null && [
      checked('cuTexRefSetMipmapFilterMode', 'texRef', filter(mipmapFilterMode)),
      checked('cuTexRefSetMipmapLevelClamp', 'texRef', 0, last),
    ],
    checked('cuTexRefSetFlags', 'texRef', flags.join(' | ') || 0),
  ];
}

function bind(plan: Plan, { told }: Storage): Lines {
  const { binding, texture } = plan;
  const [handle, , ...sizes] = told.map(({ value }) => value);
  const { type, channels } = (binding.channelDesc && formatOf(binding.channelDesc)) ?? texture;
  const pointer = `(CUdeviceptr)${binding.offset > 0 ? `(${handle})` : handle}`;
  const setFormat = checked('cuTexRefSetFormat', 'texRef', driverFormat(type), channels);
  const override = 'CU_TRSA_OVERRIDE_FORMAT';
  switch (binding.storage) {
    case 'linear': {
      const offset = binding.returnedOffset === 'null' ? 'nullptr' : '&offset';
      return [setFormat, checked('cuTexRefSetAddress', offset, 'texRef', pointer, ...sizes)];
    }
    case 'pitch2D': {
      const [width, height, pitch] = sizes;
      return [
        `CUDA_ARRAY_DESCRIPTOR desc = {(size_t)${width}, (size_t)${height}, ${driverFormat(type)}, ${channels}};`,
        setFormat,
        checked('cuTexRefSetAddress2D', 'texRef', '&desc', pointer, pitch),
      ];
    }
    case 'mipmapped':
      return checked(
        'cuTexRefSetMipmappedArray',
        'texRef',
        `(CUmipmappedArray)${handle}`,
        override,
      );
    default:
      return checked('cuTexRefSetArray', 'texRef', `(CUarray)${handle}`, override);
  }
}

export function moduleCopySetup(plan: Plan, storage: Storage): Setup {
  const { bound, modesSetLate } = plan.binding;
  const binds = [
    declareOffset(plan),
    bound ? bind(plan, storage) : `// ${plan.name} is never bound.`,
  ];
  return {
    attach: [
      'CUtexref texRef;',
      checked('cuModuleGetTexRef', '&texRef', 'module', `"${plan.name}"`),
      modesSetLate ? [binds, setModes(plan)] : [setModes(plan), binds],
    ],
    release:
      bound &&
      plan.binding.life === 'released' &&
      checked('cuTexRefSetAddress', 'nullptr', 'texRef', 0, 0),
  };
}
