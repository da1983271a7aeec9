import { borderTexel } from './border.ts';
import type { Texture } from './descriptor.ts';
import { type TexelType, TYPE_INFO } from './formats.ts';
import { bitsFromFloat, floatFromBits, floatFromHalfBits } from './words.ts';

const wordTables = new Map<TexelType, Int32Array>();

/** The 32-bit word for each bit pattern of an 8- or 16-bit type. */
function wordTable(type: TexelType): Int32Array {
  const { bytes, kind } = TYPE_INFO[type];
  const spare = kind === 'signed' ? 32 - 8 * bytes : 0;
  const widen = (bits: number) => (kind === 'float' ? widenHalf(bits) : (bits << spare) >> spare);
  const table =
    wordTables.get(type) ??
    new Int32Array(bytes < 4 ? 256 ** bytes : 0).map((_, bits) => widen(bits));
  wordTables.set(type, table);
  return table;
}

/** A NaN keeps its payload. */
function widenHalf(half: number): number {
  if ((half & 0x7c00) !== 0x7c00) return bitsFromFloat(floatFromHalfBits(half));
  return ((half & 0x8000) << 16) | 0x7f800000 | ((half & 0x3ff) << 13);
}

/**
 * A texture's data, read as 32-bit words: integers are extended and halves are widened. Every type
 * goes through one kind of view, which keeps the loops that read them compiled for one shape.
 */
export class Texels {
  readonly bytes: number;
  readonly isFloat: boolean;
  readonly isHalf: boolean;
  /** The integer that stands for 1 in a normalized read; otherwise 0. */
  readonly unit: number;
  readonly view: DataView;
  /** Normalized `uchar4` texels as one word each, if they are aligned for that. */
  readonly packed: Texels | null = null;
  private readonly widened: Int32Array;
  private readonly border: Int32Array;
  private readonly isSigned: boolean;

  constructor(texture: Texture) {
    const { buffer, byteOffset, length } = texture.data;
    const { bytes, kind, max } = TYPE_INFO[texture.type];
    this.bytes = bytes;
    this.isFloat = kind === 'float';
    this.isHalf = texture.type === 'float16';
    this.isSigned = kind === 'signed';
    this.unit = texture.readMode === 'normalizedFloat' ? max : 0;
    this.view = new DataView(buffer, byteOffset, length * bytes);
    this.widened = wordTable(texture.type);
    this.border = Int32Array.from(borderTexel(texture), (stored) =>
      this.isHalf ? this.widened[stored] : stored,
    );
    if (this.unit === 255 && texture.channels === 4 && byteOffset % 4 === 0) {
      const data = new Int32Array(buffer, byteOffset, length >>> 2);
      this.packed = new Texels({ ...texture, type: 'int32', channels: 1, data });
      this.packed.border.set(new Int32Array(Uint8Array.from(this.border).buffer));
    }
  }

  /** One channel of the texel whose first element is at `offset`; a negative one is the border. */
  word(offset: number, channel: number): number {
    if (offset < 0) return this.border[channel];
    const at = offset + channel;
    if (this.bytes === 4) return this.view.getInt32(4 * at, true);
    return this.widened[
      this.bytes === 1 ? this.view.getUint8(at) : this.view.getUint16(2 * at, true)
    ];
  }

  /** What point filtering returns for a texel's word. */
  pointRead(word: number): number {
    return this.unit ? bitsFromFloat(this.value(word)) | 0 : word;
  }

  /** The number that a word stands for in this read mode. */
  value(word: number): number {
    return this.unit ? Math.max(word / this.unit, -1) : this.stored(word);
  }

  /** The number that a word holds. */
  stored(word: number): number {
    if (this.isFloat) return floatFromBits(word);
    return this.isSigned ? word : word >>> 0;
  }
}
