import { readFileSync } from 'node:fs';

/** The cases of a fixture folder, each with its files' contents. */
export function casesIn(folder) {
  const path = (name) => `test/fixtures/${folder}/${name}`;
  return JSON.parse(readFileSync(path('expected.json'), 'utf8')).map((entry) => ({
    ...entry,
    paths: entry.files.map(path),
    contents: Object.fromEntries(entry.files.map((name) => [name, readFileSync(path(name))])),
  }));
}

/** What the message for each refused sample must say. */
export const SAMPLE_REFUSALS = {
  'empty.png': /file is empty/,
  'cut.png': /PNG is cut off \(incomplete\)/,
  'cut.nii.gz': /gzip data is cut off \(incomplete\)/,
  'cut.npy': /array data is cut off/,
  'lonely.mhd': /data file lonely\.raw is missing/,
  'wrong_7x5x3_uint16.raw': /size does not match the name: 105 bytes, 210 expected/,
  'ragged.csv': /row 3 has 5 values, the others 7/,
  'report.pdf': /PDF is not a supported image, volume or grid/,
};
