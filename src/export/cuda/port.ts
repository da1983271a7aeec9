import { addressedAxes } from '../../rules/derived-facts.ts';
import type { SetupFacts } from '../../rules/facts.ts';
import { textureFindings } from '../../rules/findings.ts';
import { applyFix } from '../../rules/fixes.ts';
import { bytesPerTexel, misalignment } from '../../rules/memory-facts.ts';
import type { Fix } from '../../rules/rule.ts';
import { archNumber, factsOf } from '../../rules/scene-facts.ts';
import { portToObject } from '../../rules/setup/reference-removed.ts';
import { clamp } from '../../sampler/clamp.ts';
import { formatName } from '../../sampler/formats.ts';
import { actingSampler } from '../../scene/acting-sampler.ts';
import type { Api, Platform } from '../../scene/binding.ts';
import { bindingOf } from '../../scene/binding-fields.ts';
import { writtenFetch } from '../../scene/reading.ts';
import { type Scene, samplerOf } from '../../scene/scene.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';

/** The last toolkit with references and the first without, and the GPUs that both build for. */
const TOOLKITS = { reference: '11.8', object: '12.0' };
const [OLDEST_ARCH, NEWEST_ARCH] = [50, 90];

/** Findings that a port drops without changing any value. */
const KEPT_IN_EFFECT = new Set([
  'reference-removed',
  'modes-set-after-create',
  'reference-border-colour',
  'offset-ignored',
  'size-as-count',
  'wrap-needs-normalized-coords',
  'modes-on-linear-memory',
]);

export interface Port {
  /** Holds the one ported texture, and its sampler. */
  scene: Scene;
  /** Texels that the kernel adds to each index, in place of the offset that a bind returned. */
  shift: number;
  /** Where the results can't stay the same. */
  differences: string[];
}

function alone(scene: Scene, texture: TextureSpec): Scene {
  return { ...scene, textures: [texture], samplers: [samplerOf(scene, texture)] };
}

/** An object refuses a misaligned pointer, so it starts where the reference really did. */
function toObject(facts: SetupFacts): { fix: Fix; shift: number } {
  const fix = portToObject(facts);
  const { storage, offset = 0, sizeInBytes = 0, returnedOffset, life } = facts;
  const lead = returnedOffset === 'null' ? 0 : misalignment(facts);
  const shift = returnedOffset === 'applied' ? lead / (bytesPerTexel(facts) ?? 1) : 0;
  const isAligned = lead > 0 && storage === 'linear' && Number.isInteger(shift);
  const aligned = isAligned && { offset: offset - lead, sizeInBytes: sizeInBytes + lead };
  const unbound = life === 'released' && ({ life: 'kept', bound: false } as const);
  const binding = { ...fix.binding, ...aligned, ...unbound };
  return { fix: { ...fix, binding }, shift: isAligned ? shift : 0 };
}

/** A zeroed descriptor wraps where a reference clamps, and an object never sees late modes. */
function toReference(scene: Scene, texture: TextureSpec, facts: SetupFacts): Fix {
  const { id: _, addressMode, ...sampler } = actingSampler(scene, texture);
  const wraps = sampler.normalizedCoords && facts.storage !== 'linear';
  const isAddressed = (axis: number): boolean => wraps && axis < addressedAxes(facts);
  return {
    label: 'port it to a texture reference',
    sampler,
    addressMode: addressMode.map((mode, axis) => mode ?? (isAddressed(axis) ? 'wrap' : null)),
    binding: { modesSetLate: false },
  };
}

function platformFor(api: Api, platform: Platform): Platform {
  const isObject = api === 'object';
  if (Number(platform.cuda) >= Number(TOOLKITS.object) === isObject) return platform;
  const arch = clamp(archNumber(platform.arch), OLDEST_ARCH, NEWEST_ARCH);
  return { ...platform, cuda: TOOLKITS[isObject ? 'object' : 'reference'], arch: `sm_${arch}` };
}

function differences(before: Scene, after: Scene): string[] {
  const [old, fresh] = [before, after].map((scene) =>
    textureFindings(scene, scene.textures[0]).filter(({ severity }) => severity !== 'note'),
  );
  // An object's handle of 0 stands for a reference that was unbound.
  const cause = (rule: string): string => (rule === 'never-bound' ? 'released-too-early' : rule);
  const onlyIn = (findings: typeof old, others: typeof old) =>
    findings.filter(({ rule }) => !others.some((other) => cause(other.rule) === cause(rule)));
  const [was, is] = [before, after].map((scene) =>
    formatName(writtenFetch(scene, scene.textures[0]).returns),
  );
  return [
    ...(was === is ? [] : [`a reference returns ${is}, and can't be fetched as ${was}`]),
    ...onlyIn(old, fresh)
      .filter(({ rule }) => !KEPT_IN_EFFECT.has(rule))
      .map(({ headline }) => `this API can't make the original's mistake (${headline})`),
    ...onlyIn(fresh, old)
      .filter(({ rule }) => rule !== 'size-as-count')
      .map(({ headline }) => `with this API, ${headline}`),
  ];
}

/** The same texture through another API, with the same results wherever that API allows. */
export function portTexture(scene: Scene, texture: TextureSpec, api: Api): Port {
  const binding = bindingOf(texture);
  const before = alone(scene, { ...texture, binding });
  if (api === binding.api) return { scene: before, shift: 0, differences: [] };
  const after: Scene = {
    ...scene,
    textures: [{ ...texture, binding: { ...binding } }],
    samplers: structuredClone(before.samplers),
    platform: { ...scene.platform },
  };
  const facts = factsOf(scene, texture);
  let shift = 0;
  if (api === 'object') {
    const ported = toObject(facts);
    applyFix(after, texture.id, ported.fix);
    shift = ported.shift;
  } else if (binding.api === 'object') {
    applyFix(after, texture.id, toReference(scene, texture, facts));
  }
  after.textures[0].binding.api = api;
  after.platform = platformFor(api, scene.platform);
  return { scene: after, shift, differences: differences(before, after) };
}
