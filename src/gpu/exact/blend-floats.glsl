// Linear filtering of floats and halves. Exponents are kept biased, as the format stores them.
#define PRECISION (isHalf ? 11 : 24)
#define MAGNITUDE (isHalf ? 0x7fff : 0x7fffffff)
#define INFINITY (isHalf ? 0x7c00 : 0x7f800000)

// Sums reach 39 bits: this is high * 2^16 + low, with low in 0 .. 65535.
struct Wide {
  Lanes high;
  Lanes low;
};

Wide carried(Lanes high, Lanes low) {
  return Wide(high + (low >> 16), low & 0xffff);
}

Wide flooredBy(Wide value, Lanes places) {
  Lanes near = min(places, 16);
  Lanes moved = (value.high << (16 - near)) >> min(places - near, 31);
  return Wide(value.high >> min(places, 31), (moved | (value.low >> near)) & 0xffff);
}

Wide total = Wide(Lanes(0), Lanes(0));
// The exponent that the total is aligned to. It starts below any slice's.
Lanes totalExponent = Lanes(-8);
// Masks over the texels that take part. A NaN counts as both infinities.
Lanes sawPlusInfinity = Lanes(0);
Lanes sawMinusInfinity = Lanes(0);
Lanes onlyMinusZeros = Lanes(-1);

Lanes flushedMagnitude(Lanes texel) {
  Lanes magnitude = texel & MAGNITUDE;
  return magnitude & ~below(magnitude, Lanes(isHalf ? 0 : 0x800000));
}

Lanes exponentOf(Lanes texel) {
  return max((texel & MAGNITUDE) >> (PRECISION - 1), 1);
}

void addTexel(Lanes texel, int weight, int takesPart, Lanes largest, inout Wide sum) {
  Lanes magnitude = flushedMagnitude(texel);
  Lanes negative = texel >> 31;
  Lanes isNan = below(Lanes(INFINITY), magnitude);
  Lanes isSpecial = takesPart & ~below(magnitude, Lanes(INFINITY));
  sawPlusInfinity |= isSpecial & (isNan | ~negative);
  sawMinusInfinity |= isSpecial & (isNan | negative);
  onlyMinusZeros &= ~takesPart | (negative & isZero(magnitude));

  Lanes exponent = exponentOf(texel);
  Lanes mantissa = magnitude - ((exponent - 1) << (PRECISION - 1));
  Lanes aligned = negateIf(negative, (mantissa << 4) >> clamp(largest - exponent, 0, 31));
  sum.high += weight * (aligned >> 16);
  sum.low += weight * (aligned & 0xffff);
}

struct SliceSum {
  Wide sum;
  Lanes exponent;
};

SliceSum sumOf(Slice s) {
  ivec4 counts = min(s.weights, 1);
  Lanes largest = max(
    max(max(exponentOf(s.t00) * counts.x, exponentOf(s.t10) * counts.y), 1),
    max(exponentOf(s.t01) * counts.z, exponentOf(s.t11) * counts.w)
  );
  Wide sum = Wide(Lanes(0), Lanes(0));
  addTexel(s.t00, s.weights.x, s.takesPart.x, largest, sum);
  addTexel(s.t10, s.weights.y, s.takesPart.y, largest, sum);
  addTexel(s.t01, s.weights.z, s.takesPart.z, largest, sum);
  addTexel(s.t11, s.weights.w, s.takesPart.w, largest, sum);

  // 4 ceil((E + 3) / 4) - 6. Both formats' biases, 126 and 14, leave 2 modulo 4.
  Lanes grouped = largest & ~3;
  return SliceSum(carried(sum.high << (largest - grouped), sum.low << (largest - grouped)), grouped);
}

void alignTotal(Lanes exponent) {
  total = flooredBy(total, max(exponent - totalExponent, 0));
  totalExponent = max(totalExponent, exponent);
}

void addSum(SliceSum slice) {
  alignTotal(slice.exponent);
  Wide sum = flooredBy(slice.sum, totalExponent - slice.exponent);
  total = carried(total.high + sum.high, total.low + sum.low);
}

void addSlice(Slice s) {
  addSum(sumOf(s));
}

// A level's two slices are aligned together, before either is added.
void addSlices(Slice near, Slice far) {
  SliceSum second = sumOf(far);
  alignTotal(second.exponent);
  addSum(sumOf(near));
  addSum(second);
}

Lanes blendedValue() {
  Lanes negative = total.high >> 31;
  Wide size = carried(negateIf(negative, total.high), negateIf(negative, total.low));
  Lanes used = choose(isZero(size.high), bitLength(size.low), bitLength(size.high) + 16);
  Lanes unit = totalExponent - PRECISION - 12;
  Lanes exponent = max(unit + used, isHalf ? 1 : -100);

  // One bit more than the format keeps, which decides the rounding.
  Lanes dropped = exponent - unit - PRECISION - 1;
  Lanes twice = (size.high << min(16 - dropped, 31)) |
    ((size.low << max(-dropped, 0)) >> max(dropped, 0));
  Lanes bits = ((exponent - 1) << (PRECISION - 1)) + ((twice + 1) >> 1);
  bits &= ~isZero(used) & ~below(bits, Lanes(isHalf ? 0 : 0x800000));

  Lanes isSpecial = sawPlusInfinity | sawMinusInfinity;
  Lanes special = Lanes(INFINITY) | (sawPlusInfinity & sawMinusInfinity & MAGNITUDE);
  bits = choose(isSpecial, special, bits);
  bits |= choose(isSpecial, ~sawPlusInfinity, negative | onlyMinusZeros) & SIGN_BIT;
  return isHalf ? widenHalf(bits) : bits;
}
