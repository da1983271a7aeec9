import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json';
import { manualPage, PAGES } from '../support/manual.ts';

/** As GitHub names them: a repeated heading gets `-1`, `-2` and so on. */
function anchorsOf(path) {
  const slugs = Array.from(manualPage(path).prose.matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier ? `${slug}-${earlier}` : slug;
  });
}

function resolves(page, link) {
  const [file, anchor] = decodeURI(link).split('#');
  const path = file ? join(dirname(page), file) : page;
  return existsSync(path) && (anchor === undefined || anchorsOf(path).includes(anchor));
}

const matches = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);

describe.each(PAGES)('%s', (page) => {
  const { text, prose } = manualPage(page);

  test('its relative links and their anchors resolve', () => {
    const links = matches(prose.replace(/`[^`\n]*`/g, ''), /(?:\]\(|\b(?:src|href)=")([^)"\s]+)/g);
    expect(links.filter((link) => !/^\w+:/.test(link) && !resolves(page, link))).toEqual([]);
  });

  test('the paths and npm scripts that it names exist', () => {
    const paths = matches(prose, /`((?:src|test)\/[\w./-]+)`/g);
    expect(paths.filter((path) => !existsSync(path))).toEqual([]);
    const scripts = matches(text, /npm run (?:--silent |-s )?([\w:-]+)/g);
    expect(scripts.filter((script) => !(script in manifest.scripts))).toEqual([]);
  });
});
