// One line of sight through the region, front to back. Positions are in texels.
precision highp sampler3D;

// In both, alpha is the value's place in the display range.
uniform sampler3D cells;
uniform sampler2D slice;
uniform vec3 cellCount;
uniform vec3 extent;
uniform vec3 low;
uniform vec3 high;
uniform vec3 texelSize;
uniform vec3 eye;
uniform mat4 clipToTexels;
uniform vec2 pixels;
// 1 on the slice's axis, and on those that run across and down it.
uniform vec3 sliceAxis;
uniform vec3 sliceAcross;
uniform vec3 sliceDown;
uniform float slicePlace;
uniform float threshold;
// In radii of the region, as all distances along the ray are.
uniform float stepLength;

out vec4 colour;

// How much of the opacity is kept out of range, and between the eye and the slice.
const float OUT_OF_RANGE = 0.05;
const float BEFORE_SLICE = 0.13;
const float ABSORPTION = 22.0;
// The light is above, to the left and in front.
const vec3 TO_LIGHT = vec3(-0.35, -0.8, -0.5);

vec3 direction;
// 1 on the axis of the face through which the ray comes in behind the slice.
vec3 firstFace;

void cover(vec3 paint, float opacity) {
  colour += (1.0 - colour.a) * opacity * vec4(paint, 1);
}

bool isWithin(vec3 at, vec3 from, vec3 to) {
  return all(greaterThanEqual(at, from)) && all(lessThan(at, to));
}

vec3 inRegion(vec3 at) {
  return (at - low) / (high - low);
}

#if VOXELS
// Visits each cell on the way. Those before the slice are cut away.
void march(float from, float to, bool isBeforeSlice) {
  if (isBeforeSlice) return;
  vec3 pace = direction / (high - low) * cellCount;
  vec3 start = inRegion(eye + direction * from) * cellCount;
  vec3 cell = floor(start + pace * 1e-5);
  vec3 exits = (cell + step(0.0, pace) - start) / pace;
  vec3 face = firstFace;
  for (float t = 0.0; t < to - from && colour.a < 0.98;) {
    vec4 value = texelFetch(cells, ivec3(clamp(cell, vec3(0), cellCount - 1.0)), 0);
    if (value.a > threshold) {
      vec3 toEdge = 0.5 - abs(start + pace * t - cell - 0.5) + face;
      float edge = smoothstep(0.02, 0.1, min(min(toEdge.x, toEdge.y), toEdge.z));
      float light = dot(face, vec3(0.68, 1.0, 0.84)) / max(dot(face, vec3(1)), 1.0);
      bool isInside = isWithin(mix(low, high, (cell + 0.5) / cellCount), vec3(0), extent);
      float ghost = 1.2 / max(cellCount.x, max(cellCount.y, cellCount.z));
      cover((0.1 + 0.9 * value.rgb) * light * mix(0.72, 1.0, edge), isInside ? 1.0 : ghost);
    }
    t = min(min(exits.x, exits.y), exits.z);
    face = step(exits, vec3(t));
    cell += face * sign(pace);
    exits += face / abs(pace);
  }
}
#else
void march(float from, float to, bool isBeforeSlice) {
  // Each ray starts a little differently, which breaks up the rings that equal steps leave.
  float jitter = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
  float thickness = ABSORPTION * stepLength * (isBeforeSlice ? BEFORE_SLICE : 1.0);
  for (float t = from + jitter * stepLength; t < to && colour.a < 0.98; t += stepLength) {
    vec3 at = eye + direction * t;
    vec4 value = textureLod(cells, inRegion(at), 0.0);
    float density = max(value.a - threshold, 0.0) / max(1.0 - threshold, 0.01);
    if (density == 0.0) continue;
    float towardLight = textureLod(cells, inRegion(at + TO_LIGHT * 0.025 / texelSize), 0.0).a;
    float light = clamp(0.95 + 1.2 * (value.a - towardLight), 0.5, 1.3);
    density *= isWithin(at, vec3(0), extent) ? 1.0 : OUT_OF_RANGE;
    cover(min((0.08 + value.rgb) * light, 1.0), 1.0 - exp(-density * thickness));
  }
}
#endif

void coverWithSlice(float t) {
  vec3 at = eye + direction * t;
  vec2 place = vec2(dot(inRegion(at), sliceAcross), dot(inRegion(at), sliceDown));
  if (!isWithin(vec3(place, 0), vec3(0), vec3(1))) return;
  vec4 value = textureLod(slice, place, 0.0);
  bool isInside = isWithin(mix(at, extent / 2.0, sliceAxis), vec3(0), extent);
  // Where the slice is empty, the volume behind it shows through.
  float opacity = mix(0.25, isInside ? 0.97 : 0.6, smoothstep(0.0, 0.08, value.a - threshold));
#if VOXELS
  opacity *= 0.3;
#endif
  cover(value.rgb, opacity);
}

void main() {
  vec4 target = clipToTexels * vec4(2.0 * gl_FragCoord.xy / pixels - 1.0, 0, 1);
  direction = normalize((target.xyz / target.w - eye) * texelSize);
  // No component is 0, so that each can be divided by.
  direction = mix(direction, vec3(1e-6), lessThan(abs(direction), vec3(1e-6))) / texelSize;
  vec3 a = (low - eye) / direction;
  vec3 b = (high - eye) / direction;
  vec3 near = min(a, b);
  vec3 far = max(a, b);
  float enters = max(max(near.x, near.y), near.z);
  float leaves = max(min(min(far.x, far.y), far.z), enters);
  float meetsSlice = (slicePlace - dot(eye, sliceAxis)) / dot(direction, sliceAxis);
  float split = meetsSlice > 0.0 ? clamp(meetsSlice, enters, leaves) : leaves;

  firstFace = split > enters ? sliceAxis : step(enters, near);
  colour = vec4(0);
  march(enters, split, true);
  if (meetsSlice > 0.0) coverWithSlice(meetsSlice);
  march(split, leaves, false);
}
