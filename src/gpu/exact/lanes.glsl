// A value for each channel. Choices between lanes are masks of all ones or all zeros.
#if CHANNELS == 1
#define Lanes int
#define FloatLanes float
#define toWords(lanes) uvec4(lanes, 0, 0, 0)
#elif CHANNELS == 2
#define Lanes ivec2
#define FloatLanes vec2
#define toWords(lanes) uvec4(lanes, 0, 0)
#else
#define Lanes ivec4
#define FloatLanes vec4
#define toWords(lanes) uvec4(lanes)
#endif

const int SIGN_BIT = 1 << 31;

Lanes below(Lanes a, Lanes b) {
  return (a - b) >> 31;
}

Lanes isZero(Lanes magnitude) {
  return below(magnitude, Lanes(1));
}

Lanes choose(Lanes mask, Lanes ifSet, Lanes otherwise) {
  return (ifSet & mask) | (otherwise & ~mask);
}

Lanes negateIf(Lanes mask, Lanes value) {
  return (value ^ mask) - mask;
}

// Clearing the bit after the leading one stops the conversion from rounding up to a power of 2.
Lanes bitLength(Lanes magnitude) {
  return max((floatBitsToInt(FloatLanes(magnitude & ~(magnitude >> 1))) >> 23) - 126, 0);
}
