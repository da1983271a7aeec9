/** What this GPU's sampler can do. Asking WebGL may wait for the GPU, so it is asked once. */
export interface Abilities {
  filtersFloat32: boolean;
  max2D: number;
  max3D: number;
  maxLayers: number;
}

export function abilitiesOf(gl: WebGL2RenderingContext): Abilities {
  return {
    filtersFloat32: gl.getExtension('OES_texture_float_linear') !== null,
    max2D: gl.getParameter(gl.MAX_TEXTURE_SIZE),
    max3D: gl.getParameter(gl.MAX_3D_TEXTURE_SIZE),
    maxLayers: gl.getParameter(gl.MAX_ARRAY_TEXTURE_LAYERS),
  };
}
