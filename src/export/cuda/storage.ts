import { mipmappedArray, plainArray } from './arrays.ts';
import { cType } from './c-types.ts';
import { enumName, type Lines, listed } from './lines.ts';
import { memory } from './memory.ts';
import type { Plan } from './plan.ts';
import { lengthNames, type Storage } from './storage-parts.ts';

function channelDesc({ texture, binding, local }: Plan): Lines {
  const head = `cudaChannelFormatDesc ${local('channelDesc')} = cudaCreateChannelDesc`;
  const { channelDesc: given } = binding;
  if (given) {
    const kind = enumName('cudaChannelFormatKind', given.kind);
    return listed(`${head}(`, [...given.bits.map(String), kind], ');');
  }
  if (texture.type !== 'float16') return `${head}<${cType(texture)}>();`;
  return `${head}Half${texture.channels > 1 ? texture.channels : ''}();`;
}

const STORAGES = {
  array: plainArray,
  layered: plainArray,
  mipmapped: mipmappedArray,
  linear: memory,
  pitch2D: memory,
};

export function storageOf(plan: Plan): Storage {
  const storage = STORAGES[plan.binding.storage](plan);
  const lengths = lengthNames(plan).map((name, axis) => `${name} = ${plan.texture.size[axis]}`);
  return {
    ...storage,
    fill: [`const int ${lengths.join(', ')};`, channelDesc(plan), storage.fill],
  };
}
