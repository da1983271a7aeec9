import { placeProbes } from '../draw/probes.ts';
import { identifiers } from '../scene/identifiers.ts';
import { linkTo } from '../scene/link.ts';
import { linkProblem } from '../scene/link-problem.ts';
import { type Scene, selectedTexture } from '../scene/scene.ts';
import { workedFetch, workedPixel } from './answer-arithmetic.ts';
import { warningsOf } from './answer-warnings.ts';
import { fileText } from './cuda/lines.ts';
import { listingOf } from './cuda/listing.ts';
import type { KernelResult } from './kernel-run.ts';
import { fenced, link, literal, type Paragraphs } from './markdown.ts';
import { samplingOf } from './sampling.ts';
import type { TexelsOf } from './texels-of.ts';

async function workedProbes(scene: Scene, texelsOf: TexelsOf): Promise<Paragraphs> {
  const sampling = await samplingOf(scene, texelsOf);
  const names = identifiers(scene);
  return placeProbes(scene, sampling.sourceOf, null).flatMap((probe) =>
    workedFetch(scene, probe, names.get(probe.texture.id) as string, sampling),
  );
}

/** The selected texture's code comes first. */
function setupCode(scene: Scene): Paragraphs {
  const selected = selectedTexture(scene);
  const textures = scene.textures.toSorted(
    (a, b) => Number(b === selected) - Number(a === selected),
  );
  const { files } = listingOf(scene, undefined, textures);
  return files.flatMap((file) => [
    files.length > 1 && `\`${file.name}\`:`,
    fenced('cpp', fileText(file)),
  ]);
}

/** Markdown for a forum: the warnings, the probe's arithmetic, the code, and a link. */
export async function answerOf(
  scene: Scene,
  texelsOf: TexelsOf,
  kernel: KernelResult,
  baseUrl: string,
): Promise<string> {
  const warnings = warningsOf(scene, kernel);
  const problem = linkProblem(scene);
  const parts: Paragraphs = [
    warnings.length > 0 && '### Warnings',
    ...warnings,
    `### What the ${kernel ? 'kernel' : 'fetch'} returns`,
    ...(kernel ? workedPixel(scene, kernel) : await workedProbes(scene, texelsOf)),
    `### The setup${warnings.length > 0 ? ', before any fix' : ''}`,
    ...setupCode(scene),
    problem === null
      ? link('Open this scene in Texelscope', linkTo(scene, baseUrl))
      : `${literal(problem)} Its scene file opens in ${link('Texelscope', baseUrl)}.`,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
