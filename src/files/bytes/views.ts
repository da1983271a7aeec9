export function viewOf({ buffer, byteOffset, byteLength }: ArrayBufferView): DataView {
  return new DataView(buffer, byteOffset, byteLength);
}

const utf8 = new TextDecoder();

export function textOf(bytes: Uint8Array): string {
  return utf8.decode(bytes);
}

/** Each character of `magic` stands for one byte. */
export function hasMagic(bytes: Uint8Array, magic: string, offset = 0): boolean {
  return [...magic].every((character, i) => bytes[offset + i] === character.charCodeAt(0));
}

/** Reverses each run of `width` bytes, in place. */
export function swapBytes(bytes: Uint8Array, width: number): void {
  for (let low = 0, high = width - 1; low < high; low++, high--) {
    for (let i = 0; i < bytes.length; i += width) {
      const byte = bytes[i + low];
      bytes[i + low] = bytes[i + high];
      bytes[i + high] = byte;
    }
  }
}
