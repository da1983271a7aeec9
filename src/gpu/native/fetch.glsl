// Fetches through the GPU's own sampler. The shader adds only what WebGL lacks.
precision highp sampler2DArray;
precision highp sampler3D;
precision highp usampler3D;

#if INTEGER && VOLUME
#define Sampler usampler3D
#elif INTEGER
#define Sampler usampler2DArray
#elif VOLUME
#define Sampler sampler3D
#else
#define Sampler sampler2DArray
#endif

#if INTEGER
#define Value uvec4
#define toWords(value) uvec4(narrow(value, unusedBits, isSigned))
#else
#define Value vec4
#define toWords(value) floatBitsToUint(value)
#endif

uniform Sampler texels;
uniform ivec3 size;
uniform int layers;
uniform int levels;
uniform bool normalizedCoords;
uniform bool linearFilter;
uniform bool linearMipFilter;
// 1 on each axis that is in border mode. The sampler clamps there.
uniform vec3 bordered;
uniform Value borderTexel;
uniform int unusedBits;
uniform bool isSigned;
// 1 for the channel that a gather collects.
uniform ivec4 gathered;

float layer;

vec3 sizeAt(float lod) {
  return vec3(max(size >> int(lod), 1));
}

// Unlike mix, this never multiplies an infinity by 0.
Value between(Value a, Value b, float share) {
#if INTEGER
  return share < 0.5 ? a : b;
#else
  return share <= 0.0 ? a : share >= 1.0 ? b : a * (1.0 - share) + b * share;
#endif
}

// `at` is normalized. With a border, the sampler gives the edge texel and this fades it out.
Value sampled(vec3 at, float lod, bool fades) {
#if VOLUME
  Value value = textureLod(texels, at, lod);
#else
  Value value = textureLod(texels, vec3(at.xy, layer), lod);
#endif
  vec3 n = sizeAt(lod);
  vec3 inside = fades
    ? clamp(min(at * n, n - at * n) + 0.5, 0.0, 1.0)
    : vec3(greaterThanEqual(at, vec3(0))) * vec3(lessThan(at, vec3(1)));
  inside = mix(inside, vec3(1), equal(bordered, vec3(0)));
  return between(borderTexel, value, inside.x * inside.y * inside.z);
}

// One of the texels around `at`, read at its centre.
Value cornerOf(vec3 at, float lod, vec3 corner) {
  vec3 n = sizeAt(lod);
  return sampled((floor(at * n - 0.5) + corner + 0.5) / n, lod, false);
}

#if BLENDS_TEXELS
Value blendedSlice(vec3 at, float lod, vec3 share, float z) {
  return between(
    between(cornerOf(at, lod, vec3(0, 0, z)), cornerOf(at, lod, vec3(1, 0, z)), share.x),
    between(cornerOf(at, lod, vec3(0, 1, z)), cornerOf(at, lod, vec3(1, 1, z)), share.x),
    share.y
  );
}

Value filtered(vec3 at, float lod) {
  vec3 share = fract(at * sizeAt(lod) - 0.5);
  Value value = blendedSlice(at, lod, share, 0.0);
#if VOLUME
  value = between(value, blendedSlice(at, lod, share, 1.0), share.z);
#endif
  return value;
}
#else
Value filtered(vec3 at, float lod) {
  return sampled(at, lod, linearFilter);
}
#endif

uint gatheredAt(vec3 at, vec2 corner) {
  uvec4 kept = toWords(cornerOf(at, 0.0, vec3(corner, 0))) * uvec4(gathered);
  return kept.x | kept.y | kept.z | kept.w;
}

void main() {
  ivec2 cell = sampleCell();
  uvec3 given = uvec3(argument(cell, X), argument(cell, Y), argument(cell, Z_OR_LAYER));
  vec3 at = uintBitsToFloat(given) / (normalizedCoords ? vec3(1) : vec3(size));
  layer = float(min(given.z, uint(layers - 1)));
  float lod = clamp(uintBitsToFloat(argument(cell, LOD)), 0.0, float(levels - 1));

#if INDEXED
  bool inside = given.x < uint(size.x);
  result = inside ? toWords(texelFetch(texels, flatPlace(int(given.x)), 0)) : uvec4(0);
#elif GATHER
  result = uvec4(
    gatheredAt(at, vec2(0, 1)),
    gatheredAt(at, vec2(1, 1)),
    gatheredAt(at, vec2(1, 0)),
    gatheredAt(at, vec2(0, 0))
  );
#elif PICKS_LEVELS
  float finer = floor(linearMipFilter ? lod : lod + 0.5);
  float share = linearMipFilter ? lod - finer : 0.0;
  result = toWords(between(filtered(at, finer), filtered(at, ceil(lod)), share));
#else
  result = toWords(filtered(at, lod));
#endif
}
