// One fragment is one fetch. Its arguments come as bits, so that no GPU can round them.
uniform usampler2DArray argumentWords;
// For each argument: where its values start, and how far a column and a row move on.
uniform ivec3 argumentSteps[4];
uniform int gridWidth;
uniform int firstRow;

out uvec4 result;

const int X = 0, Y = 1, Z_OR_LAYER = 2, LOD = 3;

ivec2 sampleCell() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  int index = ((pixel.y - firstRow) << ROW_BITS) + pixel.x;
  int row = index / gridWidth;
  return ivec2(index - row * gridWidth, row);
}

uint argument(ivec2 cell, int slot) {
  ivec3 steps = argumentSteps[slot];
  return texelFetch(argumentWords, flatPlace(steps.x + cell.x * steps.y + cell.y * steps.z), 0).x;
}
