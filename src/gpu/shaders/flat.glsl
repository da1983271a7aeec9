precision highp float;
precision highp int;
precision highp usampler2D;
precision highp usampler2DArray;

// Where item `index` of a flat texture is.
ivec3 flatPlace(int index) {
  int row = index >> ROW_BITS;
  return ivec3(index & ((1 << ROW_BITS) - 1), row & ((1 << LAYER_BITS) - 1), row >> LAYER_BITS);
}

// The low `32 - unusedBits` bits of each word, extended by their sign or by zeros.
ivec4 narrow(uvec4 words, int unusedBits, bool isSigned) {
  uvec4 high = words << unusedBits;
  return isSigned ? ivec4(high) >> unusedBits : ivec4(high >> unusedBits);
}
