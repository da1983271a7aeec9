declare module '@cornerstonejs/codec-libjpeg-turbo-8bit/decodewasmjs' {
  export interface Codec {
    JPEGDecoder: new () => {
      /** Both buffers are views of the codec's memory. */
      getEncodedBuffer(length: number): Uint8Array;
      getDecodedBuffer(): Uint8Array;
      decode(): void;
      delete(): void;
    };
  }
  export default function createCodec(options: { wasmBinary: Uint8Array }): Promise<Codec>;
}
