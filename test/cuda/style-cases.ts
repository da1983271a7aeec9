const CHOICE = /⟦(.*?)¦(.*?)⟧/g;

/** Reads the programs of test/fixtures/styles: its README gives the notation. */
export function styleCases(text) {
  return text
    .split(/^=== /m)
    .slice(1)
    .map((block, index) => {
      const [rule, cuda] = block.slice(0, block.indexOf('\n')).split(' ');
      const body = block.slice(block.indexOf('\n') + 1);
      const parts = (body.startsWith('--- ') ? body : `--- main.cu\n${body}`)
        .split(/^--- /m)
        .slice(1);
      const files = parts.map((part) => [
        part.slice(0, part.indexOf('\n')),
        part.slice(part.indexOf('\n') + 1),
      ]);
      const form = (side) =>
        Object.fromEntries(
          files.map(([name, source]) => [
            name,
            source.replace(CHOICE, side).replaceAll(' //!', ''),
          ]),
        );
      const lines = files.flatMap(([name, source]) =>
        source
          .split('\n')
          .flatMap((line, place) => (/⟦|\/\/!/.test(line) ? `${name}:${place + 1}` : [])),
      );
      return {
        title: `${index + 1} ${rule}`,
        rule,
        cuda,
        bad: form('$1'),
        good: form('$2'),
        lines,
      };
    });
}
