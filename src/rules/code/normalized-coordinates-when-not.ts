import { isUnnormalized } from '../derived-facts.ts';
import type { CodeProblem, CodeRule } from './code-rule.ts';
import { axesOf, scaledIndex } from './coordinates.ts';
import { fetchingProgram } from './example-programs.ts';
import { constantOf, ratio } from './quantity.ts';

const MAX_MAGNIFICATION = 32;

export const normalizedCoordinatesWhenNot: CodeRule = {
  id: 'normalized-coordinates-when-not',
  title: 'Coordinates from 0 to 1 on a texture that counts texels',
  summary: "An index that is divided by the texture's length stays inside the first texel.",
  evidence: 'measured',
  symptoms: { garbage: 3 },
  example: fetchingProgram({
    fetch: 'tex1D<float>(tex, (x + 0.5f) / 256)',
    allocation: { parameters: '', size: '256' },
  }),
  mend: ['modes = {};', 'modes = {};\n  modes.normalizedCoords = 1;'],
  check: ({ textures }) =>
    textures
      .filter(({ facts }) => isUnnormalized(facts))
      .flatMap((texture) =>
        axesOf(texture)
          .filter(({ coordinate, length }) => ratio(scaledIndex(coordinate)?.divisor, length) === 1)
          .map(
            ({ at, length }): CodeProblem => ({
              // A short texture may be magnified by just that much.
              severity: (constantOf(length) ?? Infinity) > MAX_MAGNIFICATION ? 'warning' : 'note',
              name: texture.facts.name,
              at,
              headline: 'its coordinates count texels, and this one runs from 0 to 1',
              why: "The index is divided by the texture's length, but normalized coordinates are off, so the fetches stay in the first texel.",
              fix: { label: 'turn normalized coordinates on, or drop the division' },
            }),
          ),
      ),
};
