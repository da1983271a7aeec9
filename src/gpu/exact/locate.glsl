// From a coordinate's bits to texel indices and weights.
uniform bool normalizedCoords;
uniform bool linearFilter;
uniform ivec3 addressModes;

// An index of -1 is the border. The fraction is in 256ths.
struct Axis {
  int lower;
  int upper;
  int fraction;
};

int shifted(int value, int by) {
  return (value << clamp(by, 0, 31)) >> clamp(-by, 0, 31);
}

// floor(x), and the first `places` bits of what is left.
ivec2 fixedPoint(uint bits, int places) {
  int magnitude = int(bits) & 0x7fffffff;
  bool countsAsZero = magnitude > 0x7f800000 || magnitude < 0x800000;
  magnitude = min(magnitude, (127 + 24) << 23);
  int mantissa = countsAsZero ? 0 : (magnitude & 0x7fffff) | 0x800000;
  mantissa = int(bits) < 0 ? -mantissa : mantissa;
  int exponent = (magnitude >> 23) - 150;
  int rest = shifted(mantissa, exponent + places) & ((1 << places) - 1);
  return ivec2(shifted(mantissa, exponent), rest);
}

// The coordinate in whole texels and 512ths.
ivec2 inTexels(uint bits, int size, int mode, int places) {
  ivec2 x = fixedPoint(bits, normalizedCoords ? places : 9);
  if (!normalizedCoords) return x;
  if (mode == WRAP || mode == MIRROR) x.x &= 1;
  else if (x.x >= 2 || x.x < -2) x = ivec2(clamp(x.x, -2, 2), 0);
  // The product passes 32 bits, so it is made from 12-bit digits.
  int rest = x.y << (24 - places);
  ivec2 a = ivec2(rest & 4095, rest >> 12);
  ivec2 b = ivec2(size & 4095, size >> 12);
  int middle = a.y * b.x + a.x * b.y + ((a.x * b.x) >> 12);
  return ivec2(x.x * size + a.y * b.y + (middle >> 12), (middle & 4095) >> 3);
}

// Under wrap and mirror the index is within -1 .. 2 * size, so no division is needed.
int address(int index, int size, int mode) {
  int period = 2 * size;
  int folded = index < 0 ? index + period : index >= period ? index - period : index;
  int repeated = folded < size ? folded : mode == WRAP ? folded - size : period - 1 - folded;
  int clamped = clamp(index, 0, size - 1);
  return mode == CLAMP || clamped == index ? clamped : mode == BORDER ? -1 : repeated;
}

Axis locate(uint bits, int size, int mode, int places) {
  ivec2 x = inTexels(bits, size, mode, places);
  int offset = linearFilter ? ((x.y + 1) >> 1) - 128 : 0;
  int index = x.x + (offset >> 8);
  int fraction = offset & 255;
#if !GATHER
  if (mode == CLAMP && (index < 0 || index >= size - 1)) {
    index = clamp(index, 0, size - 1);
    fraction = 0;
  }
#endif
  return Axis(address(index, size, mode), address(index + 1, size, mode), fraction);
}

// The weights of texels (0,0), (1,0), (0,1) and (1,1).
ivec4 splitShare(int share, int a, int b) {
  int x1 = (share * a + 128) >> 8;
  int x0 = share - x1;
  int w11 = (x1 * b + 128) >> 8;
  int w01 = (x0 * b + 127) >> 8;
  return ivec4(x0 - w01, x1 - w11, w01, w11);
}
