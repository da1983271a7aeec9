// The twin of paintSamples.
uniform usampler2D words;
uniform sampler2D colourTable;
uniform int firstRow;
uniform ivec2 grid;
// Left, top, width and height, in pixels from the canvas's bottom left.
uniform vec4 rect;
uniform int wordsPerSample;
uniform bool isFloat;
uniform bool isSigned;
uniform int unusedBits;
// Negative for colour.
uniform int channel;
// Values are counted in units of 2^unitExponent, so that any display range fits float32.
uniform int unitExponent;
// The range's low end, as the sum of two floats.
uniform vec2 low;
uniform float gain;
uniform vec4 nanColours[2];

out vec4 colour;

float inUnits(int value, int exponent) {
  return float(value) * intBitsToFloat((clamp(exponent - unitExponent, -100, 40) + 127) << 23);
}

float aboveLow(int word) {
  if (!isFloat) {
    int high = isSigned ? word >> 16 : int(uint(word) >> 16);
    return (inUnits(high, 16) - low.x) + (inUnits(word & 0xffff, 0) - low.y);
  }
  int exponent = (word >> 23) & 255;
  int mantissa = (word & 0x7fffff) | (exponent > 0 ? 0x800000 : 0);
  int scale = exponent == 255 ? 1000 : max(exponent, 1) - 150;
  return (inUnits(word < 0 ? -mantissa : mantissa, scale) - low.x) - low.y;
}

int colourStep(int word) {
  return int(clamp(aboveLow(word) * gain + 0.5, 0.0, 255.0));
}

void main() {
  vec2 within = vec2(gl_FragCoord.x - rect.x, rect.y - gl_FragCoord.y) / rect.zw;
  ivec2 cell = clamp(ivec2(within * vec2(grid)), ivec2(0), grid - 1);
  int index = cell.y * grid.x + cell.x;
  ivec2 place = ivec2(index & ((1 << ROW_BITS) - 1), firstRow + (index >> ROW_BITS));
  ivec4 values = narrow(texelFetch(words, place, 0), unusedBits, isSigned);
  values *= ivec4(lessThan(ivec4(0, 1, 2, 3), ivec4(wordsPerSample)));
  ivec3 shown = channel < 0 ? values.xyz : ivec3(values[max(channel, 0)]);

  if (isFloat && any(greaterThan(shown & 0x7fffffff, ivec3(0x7f800000)))) {
    colour = (((cell.x + cell.y) / NAN_STRIPE) & 1) == 0 ? nanColours[0] : nanColours[1];
  } else if (channel < 0) {
    colour = vec4(colourStep(shown.x), colourStep(shown.y), colourStep(shown.z), 255) / 255.0;
  } else {
    colour = texelFetch(colourTable, ivec2(colourStep(shown.x), 0), 0);
  }
}
