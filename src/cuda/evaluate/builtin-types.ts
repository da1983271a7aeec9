import type { ChannelDesc } from '../../scene/channel-desc.ts';
import { type CType, isPlain, namedType } from './values.ts';

const SCALARS: Record<string, [bits: number, kind: ChannelDesc['kind']]> = {
  char: [8, 'signed'],
  uchar: [8, 'unsigned'],
  short: [16, 'signed'],
  ushort: [16, 'unsigned'],
  int: [32, 'signed'],
  uint: [32, 'unsigned'],
  long: [64, 'signed'],
  ulong: [64, 'unsigned'],
  longlong: [64, 'signed'],
  ulonglong: [64, 'unsigned'],
  half: [16, 'float'],
  bfloat: [16, 'float'],
  float: [32, 'float'],
  double: [64, 'float'],
};

const SPELLINGS = new Map(
  Object.entries({
    uchar: 'uint8_t byte Npp8u GLubyte BYTE',
    char: 'int8_t',
    ushort: 'uint16_t Npp16u',
    short: 'int16_t Npp16s',
    uint: 'uint32_t GLuint',
    int: 'int32_t',
    ulonglong: 'uint64_t size_t uintptr_t',
    longlong: 'int64_t ptrdiff_t ssize_t',
    half: '__half',
    half2: '__half2',
    bfloat: '__nv_bfloat16 nv_bfloat16',
    bfloat2: '__nv_bfloat162 nv_bfloat162',
    float: 'Npp32f GLfloat',
    float2: 'cuComplex cuFloatComplex cufftComplex',
    double2: 'cuDoubleComplex cufftDoubleComplex',
    'cudaArray*': 'cudaArray_t cudaArray_const_t CUarray',
    'cudaMipmappedArray*': 'cudaMipmappedArray_t CUmipmappedArray',
    cudaTextureObject_t: 'CUtexObject',
  }).flatMap(([name, others]) => others.split(' ').map((other) => [other, name] as const)),
);

/** A type that the pasted code doesn't define. */
export function builtinType(written: string): CType {
  const name = SPELLINGS.get(written) ?? written;
  return name.endsWith('*') ? namedType(name.slice(0, -1), 1) : namedType(name);
}

/** `unsigned short int` is `ushort`. */
export function sizedTypeName(text: string): string {
  if (text.includes('double')) return 'double';
  const stem = text.match(/char|short|long/g)?.join('') ?? 'int';
  return (text.includes('unsigned') ? 'u' : '') + stem;
}

/** The channels of a scalar or vector type, whether or not a texture can have them. */
export function channelsOf(type?: CType): ChannelDesc | undefined {
  const match = type && isPlain(type) && !type.record && /^([a-z]+)([1-4]?)$/.exec(type.name);
  if (!match || !Object.hasOwn(SCALARS, match[1])) return undefined;
  const [width, kind] = SCALARS[match[1]];
  const [x, y, z, w] = [0, 1, 2, 3].map((channel) => (channel < Number(match[2] || 1) ? width : 0));
  return { bits: [x, y, z, w], kind };
}

export function scalarKind(type?: CType): 'whole' | 'float' | undefined {
  if (!type || !isPlain(type) || !Object.hasOwn(SCALARS, type.name)) return undefined;
  return SCALARS[type.name][1] === 'float' ? 'float' : 'whole';
}

/** A class or typedef from a header that wasn't pasted. */
export function isOpaque(type?: CType): boolean {
  if (!type || type.record || type.pointers > 0 || channelsOf({ ...type, lengths: [] }))
    return false;
  return !/^(cuda|CU|bool$|dim3$|texture|pair$|tuple$|(vector|array|deque|list|map)$)|_(ptr|vector|map)$/.test(
    type.name,
  );
}

const FIELDS: Record<string, string> = {
  cudaChannelFormatDesc: 'x y z w f',
  cudaExtent: 'width height depth',
  cudaPitchedPtr: 'ptr pitch xsize ysize',
  cudaPos: 'x y z',
  dim3: 'x y z',
  pair: 'first second',
  tuple: '0 1 2 3 4 5',
  cudaResourceDesc: 'resType res',
  CUDA_RESOURCE_DESC: 'resType res',
  cudaTextureDesc: 'addressMode filterMode readMode sRGB borderColor normalizedCoords',
  linear: 'devPtr desc sizeInBytes',
  pitch2D: 'devPtr desc width height pitchInBytes',
  CUDA_TEXTURE_DESC: 'addressMode filterMode flags',
  CUDA_ARRAY_DESCRIPTOR: 'Width Height Format NumChannels',
  CUDA_ARRAY3D_DESCRIPTOR: 'Width Height Depth Format NumChannels Flags',
};

const MEMBER_TYPES: Record<string, string> = {
  'cudaResourceDesc.res': 'res',
  'res.array': 'arrayResource',
  'arrayResource.array': 'cudaArray_t',
  'res.linear': 'linear',
  'res.pitch2D': 'pitch2D',
  'linear.desc': 'cudaChannelFormatDesc',
  'pitch2D.desc': 'cudaChannelFormatDesc',
  'cudaMemcpy3DParms.extent': 'cudaExtent',
  'cudaMemcpy3DParms.srcPtr': 'cudaPitchedPtr',
  'cudaMemcpy3DParms.dstPtr': 'cudaPitchedPtr',
};

/** The type of a member of one of CUDA's structs, where that matters. */
export function builtinMemberType(type: CType | undefined, member: string): CType | undefined {
  const name = MEMBER_TYPES[`${type?.name}.${member}`];
  return name ? builtinType(name) : undefined;
}

/** A struct's fields, in the order in which an initializer gives them. */
export function fieldNames(type?: CType): string[] | undefined {
  if (!type || !isPlain(type)) return undefined;
  if (type.record) return [...type.record.fields.keys()];
  if (Object.hasOwn(FIELDS, type.name)) return FIELDS[type.name].split(' ');
  return /\d$/.test(type.name) && channelsOf(type) ? ['x', 'y', 'z', 'w'] : undefined;
}
