// Stretches the bottom left part of a picture over the canvas.
uniform sampler2D picture;
uniform vec2 pixels;
uniform vec2 canvasPixels;

out vec4 colour;

void main() {
  vec2 at = min(gl_FragCoord.xy / canvasPixels * pixels, pixels - 0.5);
  colour = textureLod(picture, at / vec2(textureSize(picture, 0)), 0.0);
}
