// The parts that the rules' examples share.

const lines = (statements: readonly string[]): string =>
  statements.map((statement) => `  ${statement}`).join('\n');

/** Makes the object `tex` of `array`. `settings` assign to the descriptor `modes`. */
export function objectOfArray(settings: readonly string[] = []): string {
  return lines([
    'cudaResourceDesc res = {};',
    'res.resType = cudaResourceTypeArray;',
    'res.res.array.array = array;',
    'cudaTextureDesc modes = {};',
    ...settings,
    'cudaTextureObject_t tex;',
    'cudaCreateTextureObject(&tex, &res, &modes, NULL);',
  ]);
}

interface FetchingProgram {
  /** Each thread `x` stores this. */
  fetch: string;
  settings?: readonly string[];
  /** Without this, the array is a parameter. */
  allocation?: { parameters: string; size: string };
}

export function fetchingProgram({ fetch, settings, allocation }: FetchingProgram): string {
  const head = allocation
    ? `void run(${allocation.parameters}) {
  cudaArray_t array;
  cudaChannelFormatDesc desc = cudaCreateChannelDesc<float>();
  cudaMallocArray(&array, &desc, ${allocation.size});`
    : 'void run(cudaArray_t array) {';
  return `__global__ void k(cudaTextureObject_t tex, float* out) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  out[x] = ${fetch};
}
${head}
${objectOfArray(settings)}
  k<<<grid, block>>>(tex, out);
  cudaDeviceSynchronize();
  cudaDestroyTextureObject(tex);
}`;
}
