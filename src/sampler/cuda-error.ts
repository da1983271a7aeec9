/** The runtime's errors that textures can raise, with `cudaGetErrorString`'s texts. */
export const CUDA_ERRORS = {
  cudaErrorInvalidValue: { code: 1, text: 'invalid argument' },
  cudaErrorInvalidPitchValue: { code: 12, text: 'invalid pitch argument' },
  cudaErrorInvalidTexture: { code: 18, text: 'invalid texture reference' },
  cudaErrorInvalidTextureBinding: { code: 19, text: 'texture is not bound to a pointer' },
  cudaErrorInvalidChannelDescriptor: { code: 20, text: 'invalid channel descriptor' },
  cudaErrorInvalidFilterSetting: {
    code: 26,
    text: 'linear filtering not supported for non-float type',
  },
  cudaErrorInvalidNormSetting: {
    code: 27,
    text: 'read as normalized float not supported for 32-bit non float type',
  },
  cudaErrorInvalidResourceHandle: { code: 400, text: 'invalid resource handle' },
  cudaErrorIllegalAddress: { code: 700, text: 'an illegal memory access was encountered' },
} as const;

export type CudaErrorName = keyof typeof CUDA_ERRORS;

export class CudaError extends Error {
  override readonly name: CudaErrorName;

  constructor(name: CudaErrorName, cause: string) {
    super(`${name} (${CUDA_ERRORS[name].text}): ${cause}`);
    this.name = name;
  }
}
