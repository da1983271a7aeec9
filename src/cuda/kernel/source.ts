import { FETCH_ARGUMENTS, isIntegerArgument } from '../../sampler/fetches.ts';
import { formatName } from '../../sampler/formats.ts';
import { identifiers } from '../../scene/identifiers.ts';
import { writtenFetch } from '../../scene/reading.ts';
import { type Scene, selectedTexture } from '../../scene/scene.ts';

const centreAs = (u: string, v: string): string =>
  `float ${u} = (x + 0.5f) / width, ${v} = (y + 0.5f) / height;`;

/** The kernel's text. Until the user writes one, it stretches the selected texture over the output. */
export function kernelSource(scene: Scene): string {
  if (scene.kernel.source !== null) return scene.kernel.source.replace(/\r\n?/g, '\n');
  const texture = selectedTexture(scene);
  if (!texture) return `${centreAs('u', 'v')}\nreturn make_float4(u, v, 0.5f, 1);\n`;
  const { fetch, component = 0, returns, extent, normalizedCoords } = writtenFetch(scene, texture);
  const name = identifiers(scene).get(texture.id);
  const [u, v] = name === 'u' || name === 'v' ? ['s', 't'] : ['u', 'v'];
  const args = FETCH_ARGUMENTS[fetch].map((argument, axis) => {
    if (argument === 'lod') return '0';
    const part = [u, v, '0.5f'][axis];
    return normalizedCoords && !isIntegerArgument(argument) ? part : `${part} * ${extent[axis]}`;
  });
  if (fetch === 'tex2Dgather') args.push(String(component));
  return `${centreAs(u, v)}\nreturn ${fetch}<${formatName(returns)}>(${name}, ${args.join(', ')});\n`;
}

/** In kernel mode, the scene with the text that is run, even if the user has written none. */
export function withKernelText(scene: Scene): Scene {
  if (scene.view.mode !== 'kernel') return scene;
  return { ...scene, kernel: { ...scene.kernel, source: kernelSource(scene) } };
}
