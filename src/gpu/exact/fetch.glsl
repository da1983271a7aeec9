// The ten fetches. tex1D is a 2D fetch from a texture of height 1.
uniform usampler2DArray texels;
uniform ivec3 size;
uniform int layers;
uniform int levels;
// For each level: its first texel, and a coordinate's fractional bits on x and y, and on z.
uniform ivec3 levelFacts[MAX_LEVELS];
uniform uvec4 borderTexel;
// 1 for the channel that a gather collects.
uniform ivec4 gathered;

struct Footprint {
  Axis x;
  Axis y;
  Axis z;
  ivec3 size;
  int start;
};

ivec4 texelAt(Footprint f, int x, int y, int z) {
  bool outside = (x | y | z) < 0;
  int index = outside ? 0 : f.start + x + f.size.x * (y + f.size.y * z);
  uvec4 stored = texelFetch(texels, flatPlace(index), 0);
  return narrow(outside ? borderTexel : stored, unusedBits, isSigned);
}

Footprint footprintAt(uvec3 at, int level) {
  ivec3 n = max(size >> level, 1);
#if MIPMAPPED
  ivec3 facts = levelFacts[level];
#else
  ivec3 facts = levelFacts[0];
#endif
  Axis x = locate(at.x, n.x, addressModes.x, facts.y);
  Axis y = locate(at.y, n.y, addressModes.y, facts.y);
#if VOLUME
  Axis z = locate(at.z, n.z, addressModes.z, facts.z);
#else
  Axis z = Axis(int(min(at.z, uint(layers - 1))), 0, 0);
#endif
  return Footprint(x, y, z, n, facts.x);
}

#if GATHER
int gatheredAt(Footprint f, int x, int y) {
  ivec4 kept = texelAt(f, x, y, 0) * gathered;
  return kept.x | kept.y | kept.z | kept.w;
}

Lanes fetch(uvec3 at, int lod) {
  Footprint f = footprintAt(at, 0);
  Lanes four = Lanes(
    gatheredAt(f, f.x.lower, f.y.upper),
    gatheredAt(f, f.x.upper, f.y.upper),
    gatheredAt(f, f.x.upper, f.y.lower),
    gatheredAt(f, f.x.lower, f.y.lower)
  );
#if BLENDS
  addSlice(Slice(four, four, four, four, ivec4(256, 0, 0, 0), ivec4(-1, 0, 0, 0)));
  return blendedValue();
#else
  return four;
#endif
}

#elif INDEXED
Lanes fetch(uvec3 at, int lod) {
  bool inside = at.x < uint(size.x);
  uvec4 stored = texelFetch(texels, flatPlace(inside ? int(at.x) : 0), 0);
  return inside ? pointValue(Lanes(narrow(stored, unusedBits, isSigned))) : Lanes(0);
}

#elif BLENDS
Slice sliceAt(Footprint f, int z, int share) {
  ivec2 upper = min(ivec2(f.x.fraction, f.y.fraction), 1);
  return Slice(
    Lanes(texelAt(f, f.x.lower, f.y.lower, z)),
    Lanes(texelAt(f, f.x.upper, f.y.lower, z)),
    Lanes(texelAt(f, f.x.lower, f.y.upper, z)),
    Lanes(texelAt(f, f.x.upper, f.y.upper, z)),
    splitShare(share, f.x.fraction, f.y.fraction),
    -min(share, 1) * ivec4(1, upper.x, upper.y, upper.x & upper.y)
  );
}

void addLevel(uvec3 at, int level, int share) {
  Footprint f = footprintAt(at, level);
#if VOLUME
  int far = (share * f.z.fraction + 127) >> 8;
  addSlices(sliceAt(f, f.z.lower, share - far), sliceAt(f, f.z.upper, far));
#else
  addSlice(sliceAt(f, f.z.lower, share));
#endif
}

Lanes fetch(uvec3 at, int lod) {
#if BLENDS_LEVELS
  // No loop: one with this many branches in it takes SwiftShader minutes to compile.
  addLevel(at, lod >> 8, 256 - (lod & 255));
  addLevel(at, (lod + 255) >> 8, lod & 255);
#else
  addLevel(at, (lod + 128) >> 8, 256);
#endif
  return blendedValue();
}

#else
Lanes fetch(uvec3 at, int lod) {
  Footprint f = footprintAt(at, (lod + 128) >> 8);
  return pointValue(Lanes(texelAt(f, f.x.lower, f.y.lower, f.z.lower)));
}
#endif

void main() {
  ivec2 cell = sampleCell();
  uvec3 at = uvec3(argument(cell, X), argument(cell, Y), argument(cell, Z_OR_LAYER));
  int lod = 0;
#if MIPMAPPED
  ivec2 given = fixedPoint(argument(cell, LOD), 8);
  lod = clamp(clamp(given.x, -1, levels) * 256 + given.y, 0, (levels - 1) * 256);
#endif
  result = toWords(fetch(at, lod));
}
