void main() {
  ivec2 cell = sampleCell();
  result = uvec4(argument(cell, 0), argument(cell, 1), argument(cell, 2), argument(cell, 3));
}
