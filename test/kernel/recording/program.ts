// Prints a program for nvcc or g++ that runs the corpus: program [seed] [number of random kernels].
// Build it with `nvcc -std=c++17 -arch=sm_90 -fmad=false --expt-relaxed-constexpr`; its output,
// gzipped, is test/fixtures/h200-kernels.jsonl.gz.
import { dice } from '../../capture/random-fetches.ts';
import { corpus } from './corpus.ts';

const [seed = 1, count = 200] = process.argv.slice(2).map(Number);
const kernels = corpus(count, dice(seed));

console.log(String.raw`#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <type_traits>
#include <cuda_runtime.h>
using namespace std;
typedef unsigned char uchar;
template <class T> __device__ const char *put(unsigned *out, T value) {
  if constexpr (is_floating_point_v<T>) {
    float single = value;
    memcpy(out, &single, 4);
    return sizeof(T) == 4 ? "float" : "double";
  } else {
    *out = value;
    if (is_same_v<T, bool>) return "bool";
    if (is_signed_v<T>) return sizeof(T) == 1 ? "char" : sizeof(T) == 2 ? "short" : "int";
    return sizeof(T) == 1 ? "uchar" : sizeof(T) == 2 ? "ushort" : "uint";
  }
}
__device__ const char *put(unsigned *out, float2 v) { memcpy(out, &v, 8); return "float2"; }
__device__ const char *put(unsigned *out, float4 v) { memcpy(out, &v, 16); return "float4"; }
__device__ const char *put(unsigned *out, uchar4 v) {
  out[0] = v.x, out[1] = v.y, out[2] = v.z, out[3] = v.w;
  return "uchar4";
}
struct Result { unsigned words[256 * 4]; char type[8]; };
template <auto body> __device__ void pixel(Result *result, int x, int y) {
  const char *type = put(result->words + 4 * (x + 16 * y), body(x, y));
  for (int i = 0; type[i]; i++) result->type[i] = type[i];
}
#ifdef __CUDACC__
template <auto body> __global__ void launch(Result *result) { pixel<body>(result, threadIdx.x, threadIdx.y); }
#endif
template <auto body> void record(const char *source) {
  Result result = {};
#ifdef __CUDACC__
  static Result *device;
  if (!device) cudaMalloc(&device, sizeof result);
  cudaMemset(device, 0, sizeof result);
  launch<body><<<1, dim3(16, 16)>>>(device);
  if (cudaMemcpy(&result, device, sizeof result, cudaMemcpyDeviceToHost)) exit(1);
#else
  for (int i = 0; i < 256; i++) pixel<body>(&result, i % 16, i / 16);
#endif
  int last = result.type[strlen(result.type) - 1], members = last <= '4' ? last - '0' : 1;
  printf("{\"source\":%s,\"type\":\"%s\",\"words\":[", source, result.type);
  for (int i = 0; i < 256 * members; i++) printf(i ? ",%u" : "%u", result.words[i / members * 4 + i % members]);
  puts("]}");
}
${kernels.map((source, i) => `__device__ auto kernel${i}(int x, int y) { ${source.replaceAll('\n', ' ')} }`).join('\n')}
int main() {
${kernels.map((source, i) => `  record<kernel${i}>(R"json(${JSON.stringify(source)})json");`).join('\n')}
}`);
