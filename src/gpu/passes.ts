import {
  BufferAttribute,
  BufferGeometry,
  Camera,
  GLSL3,
  Mesh,
  NoBlending,
  RawShaderMaterial,
  type WebGLRenderer,
} from 'three';
import { glOf, gpuIdle, Unable } from './context.ts';
import vertexShader from './shaders/cover.vert.glsl?raw';
import flat from './shaders/flat.glsl?raw';
import { FLAT_LAYOUT } from './storage.ts';

export interface Shader {
  /** The name and the defines identify a program. */
  name: string;
  defines: Record<string, number | boolean>;
  sources: string[];
}

/** Runs a fragment shader over the current viewport. */
export type Pass = (uniforms: Record<string, unknown>) => void;

/** Compiles each shader once. There is a fixed number of them, so none is ever dropped. */
export class Passes {
  private readonly renderer: WebGLRenderer;
  private readonly camera = new Camera();
  private readonly triangle = new BufferGeometry();
  private readonly materials: RawShaderMaterial[] = [];
  private readonly passes = new Map<string, Promise<Pass>>();
  private hasFailed = false;

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
    const corners = Float32Array.of(-1, -1, 0, 3, -1, 0, -1, 3, 0);
    this.triangle.setAttribute('position', new BufferAttribute(corners, 3));
    renderer.autoClear = false;
    renderer.debug.onShaderError = () => {
      this.hasFailed = true;
    };
  }

  get(shader: Shader): Promise<Pass> {
    const key = JSON.stringify([shader.name, shader.defines]);
    const pass = this.passes.get(key) ?? this.compile(shader);
    this.passes.set(key, pass);
    return pass;
  }

  dispose(): void {
    for (const material of this.materials) material.dispose();
    this.triangle.dispose();
  }

  private async compile({ name, defines, sources }: Shader): Promise<Pass> {
    const fragmentShader = [flat, ...sources].join('\n');
    const names = [...fragmentShader.matchAll(/^uniform \w+ (\w+)/gm)].map((match) => match[1]);
    const numbers = Object.entries({ ...FLAT_LAYOUT, ...defines }).map(([key, on]) => [key, +on]);
    const material = new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader,
      fragmentShader,
      defines: Object.fromEntries(numbers),
      uniforms: Object.fromEntries(names.map((uniform) => [uniform, { value: null }])),
      blending: NoBlending,
      depthTest: false,
    });
    this.materials.push(material);
    const mesh = new Mesh(this.triangle, material);
    mesh.frustumCulled = false;
    if (this.renderer.extensions.has('KHR_parallel_shader_compile')) {
      await this.renderer.compileAsync(mesh, this.camera);
    } else {
      this.renderer.compile(mesh, this.camera);
    }
    // Without that extension, this is the only way to wait for the compiler.
    await gpuIdle(glOf(this.renderer));

    let isBroken = false;
    return (uniforms) => {
      for (const uniform of names) material.uniforms[uniform].value = uniforms[uniform];
      this.hasFailed = false;
      if (!isBroken) this.renderer.render(mesh, this.camera);
      isBroken ||= this.hasFailed;
      if (isBroken) throw new Unable(`This GPU's driver could not compile the ${name} shader.`);
    };
  }
}
