import type { CudaErrorName } from '../sampler/cuda-error.ts';
import type { AddressMode } from '../sampler/descriptor.ts';
import type { Binding, Platform } from '../scene/binding.ts';
import type { TextureSketch } from '../scene/build-scene.ts';
import type { SamplerSpec } from '../scene/sampler-spec.ts';
import type { TextureSpec } from '../scene/texture-spec.ts';
import type { SetupFacts, Topic } from './facts.ts';

/** An error fails or returns wrong values; a warning is probably not what was meant. */
export const SEVERITIES = ['error', 'warning', 'note'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Run on a GPU, read in NVIDIA's documentation or headers, reported by users, or none of these. */
export type Evidence = 'measured' | 'docs' | 'reported' | 'unmeasured';

export const EVIDENCE_TEXT: Record<Evidence, string> = {
  measured: 'measured on a GPU',
  docs: "from NVIDIA's docs",
  reported: 'reported, not run',
  unmeasured: 'not measured',
};

/** In the order in which a program meets them. */
export const STAGES = ['compile', 'allocate', 'copy', 'bind', 'launch', 'run'] as const;

export interface Failure {
  kind: 'fails';
  stage: (typeof STAGES)[number];
  /** The call or build step. */
  where: string;
  /** Null for a compile error or a crash. */
  error: CudaErrorName | null;
  text: string;
}

/**
 * What a mistake does to the program, beyond what the texture unit makes of the setup. The effect
 * at the earliest stage decides the outcome; without a stage, it comes when the kernel runs.
 */
export type Effect = Failure | { kind: 'zeros' | 'undefined'; stage?: Failure['stage'] };

/** A change to one texture of a scene. For source code, the label alone is the advice. */
export interface Fix {
  /** Follows "Fix: ", as in "set addressMode[1] to clamp". */
  label: string;
  sampler?: Partial<Omit<SamplerSpec, 'id' | 'addressMode'>>;
  /** By axis. */
  addressMode?: Partial<Record<number, AddressMode | null>>;
  binding?: Partial<Binding>;
  texture?: Partial<Pick<TextureSpec, 'type' | 'channels' | 'size'>>;
  platform?: Partial<Platform>;
}

/** What a check finds. In its texts, `backticks` mark code; the texture's name is never in them. */
export interface Problem {
  severity: Severity;
  topic: Topic;
  /** The place in `facts.fetches` of the fetch that shows the problem, if one does. */
  fetchIndex?: number;
  /** Follows the texture's name: "every value comes back halved". */
  headline: string;
  why: string;
  effect?: Effect;
  /** What CUDA prints although nothing fails, such as a compiler warning. */
  reports?: string;
  /** Where it differs from the rule's. */
  evidence?: Evidence;
  fix: Fix;
  otherFix?: Fix;
  /** Where the effect shows, in texels. An axis that is left out is at its middle. */
  probe?: readonly (number | undefined)[];
  lod?: number;
}

export interface Finding extends Problem {
  rule: string;
  /** The texture's. */
  name: string;
  evidence: Evidence;
}

/** What people see: one of the runtime's errors, a compiler's message, or a kind of wrong result. */
export type Symptom =
  | CudaErrorName
  | 'notATemplate'
  | 'notAType'
  | 'noMatchingFetch'
  | 'externWarning'
  | 'noKernelImage'
  | 'crash'
  | 'zeros'
  | 'someZeros'
  | 'halved'
  | 'garbage'
  | 'halfTexel'
  | 'shifted'
  | 'sheared'
  | 'edges'
  | 'noFiltering'
  | 'modeIgnored'
  | 'mipLevels'
  | 'differsFromCpu'
  | 'flaky';

/** What every rule says about itself, for the reference page and the symptom search. */
export interface RuleInfo {
  /** Its file's name. */
  id: string;
  /** Names the cause. */
  title: string;
  /** What happens, in a sentence or two. */
  summary: string;
  evidence: Evidence;
  /** How likely this cause is behind each symptom, from 1 to 10. */
  symptoms: Partial<Record<Symptom, number>>;
}

export interface SceneExample extends TextureSketch {
  platform?: Partial<Platform>;
}

/** A rule over one texture's setup. Rules that need source code extend `RuleInfo` in code/. */
export interface Rule extends RuleInfo {
  example: SceneExample;
  check(facts: SetupFacts): Problem | Problem[] | undefined;
}
