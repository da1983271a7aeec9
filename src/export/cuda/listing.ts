import { fetchedCopy } from '../../rules/scene-facts.ts';
import type { Api } from '../../scene/binding.ts';
import type { Scene } from '../../scene/scene.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import { cupyListing } from './cupy.ts';
import { codeFiles, type KernelPlan } from './files.ts';
import { fetchedStems } from './kernel-text.ts';
import { type CodeFile, section } from './lines.ts';
import { inOneFile, type Plan, plansOf, withOwnLocals } from './plan.ts';
import { buildComment, prelude } from './prelude.ts';

export type Dialect = Api | 'cupy';

export interface Listing {
  files: CodeFile[];
  /** Where this code can't do what the scene does. Each starts with a texture's identifier. */
  notes: string[];
}

/** The kernel, if the scene has written one, with the textures that it fetches; and the others. */
function split(scene: Scene, plans: Plan[]): { sampled: Plan[]; rendered?: KernelPlan } {
  const { source } = scene.kernel;
  if (source === null) return { sampled: plans };
  const stems = fetchedStems(source);
  const fetched = plans.filter(({ stem }) => stems.has(stem));
  return {
    sampled: plans.filter(({ stem }) => !stems.has(stem)),
    rendered: {
      kernel: { ...scene.kernel, source },
      plans: fetched.map(inOneFile).map(withOwnLocals),
    },
  };
}

/** One listing has one build command, and a kernel is in one file. */
function layoutNotes(plans: readonly Plan[], sampled: readonly Plan[]): string[] {
  const hasRdc = sampled.some(({ binding }) => binding.rdc);
  return plans.flatMap((plan) => {
    const { stem, binding } = plan;
    if (fetchedCopy(binding) === 'same' && binding.module === 'none') return [];
    if (!sampled.includes(plan))
      return `${stem} spans several files in the scene; the kernel is shown in one.`;
    const differs = hasRdc && !binding.rdc && binding.module === 'none';
    return differs
      ? `${stem} is built without -rdc=true in the scene, unlike the command here.`
      : [];
  });
}

/** The scene as code. Without a dialect, each texture keeps its own API. */
export function listingOf(scene: Scene, dialect?: Dialect, textures?: TextureSpec[]): Listing {
  const plans = plansOf(scene, dialect === 'cupy' ? 'object' : dialect, textures);
  const notes = plans.flatMap(({ stem, differences }) =>
    differences.map((difference) => `${stem} gives other results here: ${difference}.`),
  );
  const { sampled, rendered } = split(scene, plans);
  if (dialect === 'cupy') {
    const listing = cupyListing(sampled, rendered);
    return { ...listing, notes: [...notes, ...listing.notes] };
  }
  const bare = codeFiles(sampled, rendered);
  const ported = plans.find((plan) => plan.scene.platform.cuda !== scene.platform.cuda);
  const build = buildComment(bare, {
    platform: (ported?.scene ?? scene).platform,
    rdc: sampled.some(({ binding }) => binding.rdc),
    isUnfused: rendered !== undefined,
  });
  const first = bare.find(({ name }) => !name.endsWith('.cuh'));
  const files = bare.map((file) => {
    const head = [section('build', file === first && build), section('prelude', prelude(file))];
    return {
      ...file,
      sections: [...head.filter(({ lines }) => lines.length > 0), ...file.sections],
    };
  });
  return { files, notes: [...notes, ...layoutNotes(plans, sampled)] };
}
