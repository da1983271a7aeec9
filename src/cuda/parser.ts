import loadGrammar from 'tree-sitter-cuda/tree-sitter-cuda.wasm?load';
import type { Node, Parser } from 'web-tree-sitter';
import loadRuntime from 'web-tree-sitter/web-tree-sitter.wasm?load';

/** Parses `text` and lends its tree to `read`. Nodes live in wasm memory, and die on return. */
export type Parse = <Result>(text: string, read: (root: Node) => Result) => Result;

let loading: Promise<Parser> | undefined;

async function createParser(): Promise<Parser> {
  const [{ Language, Parser }, wasmBinary, grammar] = await Promise.all([
    import('web-tree-sitter'),
    loadRuntime(),
    loadGrammar(),
  ]);
  await Parser.init({ wasmBinary });
  return new Parser().setLanguage(await Language.load(grammar));
}

/** Loads tree-sitter and its CUDA grammar on first use. */
export async function loadParser(): Promise<Parse> {
  loading ??= createParser().catch((error) => {
    loading = undefined;
    throw error;
  });
  const parser = await loading;
  return (text, read) => {
    const tree = parser.parse(text);
    if (!tree) throw new Error('The CUDA parser gave no tree.');
    try {
      return read(tree.rootNode);
    } finally {
      tree.delete();
    }
  };
}
