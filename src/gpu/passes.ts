import {
  BufferAttribute,
  BufferGeometry,
  Camera,
  GLSL3,
  Mesh,
  NoBlending,
  RawShaderMaterial,
  type WebGLProgram as ThreeProgram,
  type WebGLRenderer,
} from 'three';
import { glOf, gpuQuiet, Unable } from './context.ts';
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

type Compiled = { currentProgram: ThreeProgram };

/** Compiles each shader once. There is a fixed number of them, so none is ever dropped. */
export class Passes {
  private readonly renderer: WebGLRenderer;
  private readonly camera = new Camera();
  private readonly triangle = new BufferGeometry();
  private readonly materials: RawShaderMaterial[] = [];
  private readonly passes = new Map<string, Promise<Pass>>();

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
    const corners = Float32Array.of(-1, -1, 0, 3, -1, 0, -1, 3, 0);
    this.triangle.setAttribute('position', new BufferAttribute(corners, 3));
    renderer.autoClear = false;
    // three.js's check reads three logs, and each read blocks.
    renderer.debug.checkShaderErrors = false;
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
    const isLinked = await this.link(mesh);
    return (uniforms) => {
      if (!isLinked) throw new Unable(`This GPU's driver could not compile the ${name} shader.`);
      for (const uniform of names) material.uniforms[uniform].value = uniforms[uniform];
      this.renderer.render(mesh, this.camera);
    };
  }

  /** Puts the questions that block to the driver once it has the answers, and is free. */
  private async link(mesh: Mesh<BufferGeometry, RawShaderMaterial>): Promise<boolean> {
    const { renderer, camera } = this;
    const gl = glOf(renderer);
    renderer.compile(mesh, camera);
    const { currentProgram: linking } = renderer.properties.get(mesh.material) as Compiled;
    const program = linking.program as WebGLProgram;
    if (renderer.extensions.has('KHR_parallel_shader_compile')) {
      await renderer.compileAsync(mesh, camera);
    } else {
      // A driver may link in the background, which a fence doesn't wait for. A validation does.
      gl.validateProgram(program);
    }
    await gpuQuiet(gl);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) return false;
    linking.getUniforms();
    return true;
  }
}
