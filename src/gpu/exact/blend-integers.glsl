// Filtering of integers. A sum is high * 2^16 + low, and only 32-bit texels need `high`.
Lanes low = Lanes(0);
Lanes high = Lanes(0);

void addTexel(Lanes texel, int weight) {
#if WIDE_INTEGERS
  high += weight * ((texel >> 16) & (isSigned ? -1 : 0xffff));
  texel &= 0xffff;
#endif
  low += weight * texel;
}

void addSlice(Slice s) {
  addTexel(s.t00, s.weights.x);
  addTexel(s.t10, s.weights.y);
  addTexel(s.t01, s.weights.z);
  addTexel(s.t11, s.weights.w);
}

void addSlices(Slice near, Slice far) {
  addSlice(near);
  addSlice(far);
}

// Only a linear mip filter blends an element read: 32 bits round down, fewer to nearest.
Lanes blendedValue() {
#if WIDE_INTEGERS
  return (high << 8) + (low >> 8);
#else
  if (!normalizedRead) return (low + 128) >> 8;
  bool isByte = unusedBits == 24;
  Lanes code = ((isByte ? 257 : 1) * low + 128) >> 8;
  if (isByte && isSigned) code = low + (((low >> 4) + (low >> 12) + 4) >> 3);
  return unitFraction(code, isSigned ? 15 : 16);
#endif
}
