// Reads capture lines on stdin, runs their fetches on the GPU, and prints each line with the
// `expected` words added, or with the `error` that CUDA returned. It reads compact JSON only.
#include <cuda_runtime.h>

#include <algorithm>
#include <cstring>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

using std::string;
using Names = std::vector<string>;

const Names FETCHES = {"tex1D",        "tex2D",       "tex3D",    "tex1Dfetch", "tex1DLayered",
                       "tex2DLayered", "tex2Dgather", "tex1DLod", "tex2DLod",   "tex3DLod"};
const int ARGUMENT_COUNTS[] = {1, 2, 3, 1, 2, 3, 2, 2, 3, 4};
const string BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

__device__ float4 fetch(cudaTextureObject_t t, int kind, int component, const float* a) {
  switch (kind) {
    case 0: return tex1D<float4>(t, a[0]);
    case 1: return tex2D<float4>(t, a[0], a[1]);
    case 2: return tex3D<float4>(t, a[0], a[1], a[2]);
    case 3: return tex1Dfetch<float4>(t, __float_as_int(a[0]));
    case 4: return tex1DLayered<float4>(t, a[0], __float_as_int(a[1]));
    case 5: return tex2DLayered<float4>(t, a[0], a[1], __float_as_int(a[2]));
    case 6: return tex2Dgather<float4>(t, a[0], a[1], component);
    case 7: return tex1DLod<float4>(t, a[0], a[1]);
    case 8: return tex2DLod<float4>(t, a[0], a[1], a[2]);
    default: return tex3DLod<float4>(t, a[0], a[1], a[2], a[3]);
  }
}

__global__ void fetchAll(cudaTextureObject_t t, int kind, int component, const float* coords,
                         int arguments, int count, float4* out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) out[i] = fetch(t, kind, component, coords + i * arguments);
}

void check(cudaError_t error) {
  if (error != cudaSuccess) throw error;
}

/** A field's value, or each item of its list, without quotes. */
Names field(const string& line, const string& key) {
  size_t start = line.find('"' + key + "\":") + key.size() + 3;
  bool isList = line[start] == '[';
  start += isList;
  string text = line.substr(start, line.find_first_of(isList ? "]" : ",}", start) - start);
  text.erase(std::remove(text.begin(), text.end(), '"'), text.end());
  Names items;
  std::istringstream stream(text);
  for (string item; std::getline(stream, item, ',');) items.push_back(item);
  return items.empty() ? Names{""} : items;
}

int indexIn(const Names& names, const string& name) {
  return std::find(names.begin(), names.end(), name) - names.begin();
}

string decode(const string& text) {
  string bytes;
  unsigned held = 0, bits = 0;
  for (char letter : text.substr(0, text.find('='))) {
    held = held << 6 | BASE64.find(letter);
    if ((bits += 6) >= 8) bytes += char(held >> (bits -= 8));
  }
  return bytes;
}

string encode(const string& bytes) {
  string text;
  unsigned held = 0, bits = 0;
  for (unsigned char byte : bytes) {
    held = held << 8 | byte;
    for (bits += 8; bits >= 6;) text += BASE64[held >> (bits -= 6) & 63];
  }
  if (bits) text += BASE64[held << (6 - bits) & 63];
  return text.append(-text.size() % 4, '=');
}

/** One capture's objects on the GPU. */
struct Run {
  const string& line;
  void *memory = nullptr, *coords = nullptr, *out = nullptr;
  cudaArray_t array = nullptr;
  cudaMipmappedArray_t mipmaps = nullptr;
  cudaTextureObject_t texture = 0;

  ~Run() {
    if (texture) cudaDestroyTextureObject(texture);
    if (mipmaps) cudaFreeMipmappedArray(mipmaps);
    cudaFreeArray(array);
    for (void* pointer : {memory, coords, out}) cudaFree(pointer);
    cudaGetLastError();
  }

  string text(const string& key) { return field(line, key)[0]; }
  int number(const string& key) { return std::stoi(text(key)); }

  cudaResourceDesc upload() {
    string type = text("type"), kind = text("resource"), data = decode(text("data"));
    int bits = std::stoi(type.substr(type.find('t') + 1)), channels = number("channels");
    int more = channels > 2 ? bits : 0, texelBytes = bits / 8 * channels;
    auto format = cudaCreateChannelDesc(bits, channels > 1 ? bits : 0, more, more,
                                        cudaChannelFormatKind(string("iuf").find(type[0])));
    size_t size[3] = {}, axis = 0;
    for (const string& length : field(line, "size")) size[axis++] = std::stoul(length);
    if (kind == "layered") size[2] = number("layers");

    cudaResourceDesc resource = {};
    if (kind == "linear" || kind == "pitch2D") {
      size_t rowBytes = size[0] * texelBytes, rows = std::max<size_t>(size[1], 1), pitch;
      check(cudaMallocPitch(&memory, &pitch, rowBytes, rows));
      check(cudaMemcpy2D(memory, pitch, data.data(), rowBytes, rowBytes, rows, cudaMemcpyDefault));
      resource.resType = kind == "linear" ? cudaResourceTypeLinear : cudaResourceTypePitch2D;
      if (kind == "linear") resource.res.linear = {memory, format, rowBytes};
      else resource.res.pitch2D = {memory, format, size[0], rows, pitch};
      return resource;
    }
    cudaExtent extent = {size[0], size[1], size[2]};
    if (kind == "mipmapped") {
      check(cudaMallocMipmappedArray(&mipmaps, &format, extent, number("levels")));
      resource.resType = cudaResourceTypeMipmappedArray;
      resource.res.mipmap.mipmap = mipmaps;
    } else {
      check(cudaMalloc3DArray(&array, &format, extent, kind == "layered" ? cudaArrayLayered : 0));
      resource.res.array.array = array;
    }
    char* next = data.data();
    for (int level = 0; level < number("levels"); level++) {
      auto length = [&](int axis) { return std::max<size_t>(size[axis] >> level, 1); };
      cudaMemcpy3DParms copy = {};
      copy.dstArray = array;
      if (mipmaps) check(cudaGetMipmappedArrayLevel(&copy.dstArray, mipmaps, level));
      copy.srcPtr = {next, length(0) * texelBytes, length(0), length(1)};
      copy.extent = {length(0), length(1), length(2)};
      copy.kind = cudaMemcpyHostToDevice;
      check(cudaMemcpy3D(&copy));
      next += length(0) * length(1) * length(2) * texelBytes;
    }
    return resource;
  }

  cudaTextureDesc sampler() {
    cudaTextureDesc desc = {};
    Names modes = field(line, "addressMode"), colour = field(line, "borderColor");
    for (int i = 0; i < 3; i++) {
      desc.addressMode[i] =
          cudaTextureAddressMode(indexIn({"wrap", "clamp", "mirror", "border"}, modes[i]));
    }
    for (int i = 0; i < 4; i++) desc.borderColor[i] = std::stod(colour[i]);
    desc.filterMode = cudaTextureFilterMode(text("filterMode") == "linear");
    desc.mipmapFilterMode = cudaTextureFilterMode(text("mipmapFilterMode") == "linear");
    desc.readMode = cudaTextureReadMode(text("readMode") == "normalizedFloat");
    desc.normalizedCoords = text("normalizedCoords") == "true";
    desc.maxMipmapLevelClamp = number("levels") - 1;
    return desc;
  }

  string results() {
    cudaResourceDesc resource = upload();
    cudaTextureDesc desc = sampler();
    check(cudaCreateTextureObject(&texture, &resource, &desc, nullptr));
    string arguments = decode(text("coords")), words;
    int kind = indexIn(FETCHES, text("fetch")), count = arguments.size() / 4 / ARGUMENT_COUNTS[kind];
    std::vector<float4> values(count);
    check(cudaMalloc(&coords, arguments.size()));
    check(cudaMalloc(&out, count * sizeof(float4)));
    check(cudaMemcpy(coords, arguments.data(), arguments.size(), cudaMemcpyDefault));
    fetchAll<<<count / 256 + 1, 256>>>(texture, kind, number("component"), (float*)coords,
                                       ARGUMENT_COUNTS[kind], count, (float4*)out);
    check(cudaMemcpy(values.data(), out, count * sizeof(float4), cudaMemcpyDefault));
    check(cudaGetLastError());
    int wordCount = text("fetch") == "tex2Dgather" ? 4 : number("channels");
    for (const float4& value : values) words.append((const char*)&value, 4 * wordCount);
    return words;
  }
};

int main() {
  for (string line; std::getline(std::cin, line);) {
    string added;
    try {
      added = "\"expected\":\"" + encode(Run{line}.results());
    } catch (cudaError_t error) {
      added = string("\"error\":\"") + cudaGetErrorName(error);
    }
    std::cout << line.substr(0, line.rfind('}')) << ',' << added << "\"}\n";
  }
}
