import type { Texture } from '../../sampler/descriptor.ts';
import type { Model } from '../../sampler/fetches.ts';
import { fetchGrid } from '../../sampler/grid.ts';
import type { Scene } from '../../scene/scene.ts';
import type { FetchSite, Program } from './program.ts';
import type { Launch } from './run/machine.ts';

/** The CPU back end. `textureOf` is asked once for each fetch in the text. */
export function cpuFetch(
  textureOf: (site: FetchSite) => Texture | Promise<Texture>,
  model: Model,
): Launch['fetch'] {
  const textures = new Map<FetchSite, Texture>();
  let out = new Uint32Array(0);
  return async (site, coordinates) => {
    const texture = textures.get(site) ?? (await textureOf(site));
    textures.set(site, texture);
    const most = 4 * coordinates.width * coordinates.height;
    if (out.length < most) out = new Uint32Array(most);
    return fetchGrid(texture, site.reading.call, coordinates, { model, out });
  };
}

/** A launch at the scene's output size and slider values. */
export function launchFor({ kernel }: Scene, program: Program, fetch: Launch['fetch']): Launch {
  const { width, height, sliders } = kernel;
  return { program, width, height, sliders: sliders.map(({ value }) => value), fetch };
}
