export const EXAMPLE = `__global__ void tile(cudaTextureObject_t pattern, float* out, int width) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  out[y * width + x] = tex2D<float>(pattern, x - 4.0f, y - 4.0f);
}

void draw(const unsigned char* pixels, float* out) {
  cudaArray_t array;
  cudaChannelFormatDesc format = cudaCreateChannelDesc<unsigned char>();
  cudaMallocArray(&array, &format, 16, 16);
  cudaMemcpy2DToArray(array, 0, 0, pixels, 16, 16, 16, cudaMemcpyHostToDevice);

  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeArray;
  resource.res.array.array = array;

  cudaTextureDesc modes = {};
  modes.addressMode[0] = modes.addressMode[1] = cudaAddressModeWrap;

  cudaTextureObject_t pattern;
  cudaCreateTextureObject(&pattern, &resource, &modes, NULL);
  tile<<<dim3(4, 4), dim3(16, 16)>>>(pattern, out, 64);
  cudaDeviceSynchronize();
  cudaDestroyTextureObject(pattern);
  cudaFreeArray(array);
}
`;
