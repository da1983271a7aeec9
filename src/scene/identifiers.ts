import type { Scene } from './scene.ts';

/** Words of C++, and of a kernel, that a texture can't be called. */
const RESERVED =
  /^(x|y|width|height|main|texture|tex[123]D\w*|cuda\w*|make_\w+|(u?(char|short|int|long)|float|double|half)[1-4]?|dim3|size_t|threadIdx|blockIdx|blockDim|gridDim|and|asm|auto|bool|break|case|catch|class|const|constexpr|continue|default|delete|do|else|enum|explicit|export|extern|false|for|friend|goto|if|inline|mutable|namespace|new|not|nullptr|operator|or|private|protected|public|register|return|signed|sizeof|static|struct|switch|template|this|throw|true|try|typedef|typename|union|unsigned|using|virtual|void|volatile|while|xor)$/;

export const isIdentifier = (word: string): boolean => /^[A-Za-z_]\w*$/.test(word);

export const isReserved = (word: string): boolean => RESERVED.test(word);

/** Each texture's name in code, by id: a C identifier, unlike all the others. */
export function identifiers({ textures }: Pick<Scene, 'textures'>): Map<number, string> {
  const taken = new Set<string>();
  return new Map(
    textures.map(({ id, name }) => {
      const letters = name.normalize('NFKD').replace(/\p{M}/gu, '');
      const word = letters.replace(/[^A-Za-z0-9]+/g, '_').replace(/^_|_$/g, '') || 'tex';
      const stem = /^\d/.test(word) || isReserved(word) ? `tex_${word}` : word;
      let identifier = stem;
      for (let count = 2; taken.has(identifier); count++) identifier = `${stem}_${count}`;
      taken.add(identifier);
      return [id, identifier];
    }),
  );
}
