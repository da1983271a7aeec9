// From stored bits to returned bits, with no floating-point rounding.
uniform int unusedBits;
uniform bool isSigned;
uniform bool isHalf;
uniform bool normalizedRead;

// The 2 x 2 texels of one slice, in splitShare's order.
struct Slice {
  Lanes t00;
  Lanes t10;
  Lanes t01;
  Lanes t11;
  ivec4 weights;
  // Masks.
  ivec4 takesPart;
};

// `bits` is sign-extended. A NaN keeps its payload.
Lanes widenHalf(Lanes bits) {
  Lanes magnitude = bits & 0x7fff;
  Lanes bias = choose(below(magnitude, Lanes(0x7c00)), Lanes(112), Lanes(224));
  Lanes subnormal = max(floatBitsToInt(FloatLanes(magnitude)) - (24 << 23), 0);
  Lanes normal = (magnitude << 13) + (bias << 23);
  return (bits & SIGN_BIT) | choose(below(magnitude, Lanes(0x400)), subnormal, normal);
}

// float32(max(code / (2^width - 1), -1)). In binary, the quotient is the code repeated for ever.
Lanes unitFraction(Lanes code, int width) {
  Lanes magnitude = min(abs(code), (1 << width) - 1);
  Lanes used = bitLength(magnitude);
  Lanes digits = magnitude << (31 - used);
  digits |= digits >> width;
  digits |= digits >> min(2 * width, 31);
  Lanes bits = ((used - width + 125) << 23) + (((digits >> 6) + 1) >> 1);
  return (code & SIGN_BIT) | (bits & ~isZero(magnitude));
}

Lanes pointValue(Lanes texel) {
  if (normalizedRead) return unitFraction(texel, 32 - unusedBits - int(isSigned));
  return isHalf ? widenHalf(texel) : texel;
}
