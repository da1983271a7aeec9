import { DataTexture } from 'three';
import { colourTable } from '../draw/colour-maps.ts';
import type { ColourMap } from '../scene/view-spec.ts';

/** Each colour map as a 256 × 1 texture, made when it is first used. */
export class ColourTextures {
  private readonly textures = new Map<ColourMap, DataTexture>();

  get(map: ColourMap): DataTexture {
    let texture = this.textures.get(map);
    if (!texture) {
      texture = new DataTexture(colourTable(map), 256, 1);
      texture.needsUpdate = true;
      this.textures.set(map, texture);
    }
    return texture;
  }

  dispose(): void {
    for (const texture of this.textures.values()) texture.dispose();
  }
}
