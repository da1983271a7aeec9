import { deflateSync, Inflate, strToU8 } from 'fflate';
import { fromUint8Array, toUint8Array } from 'js-base64';
import { countText } from '../sampler/count-text.ts';
import { InputError } from '../sampler/input-error.ts';
import { LINK_DICTIONARY } from './link-dictionary.ts';
import {
  MAX_SCENE_BYTES,
  newerFormatError,
  parseScene,
  SCENE_VERSION,
  type Scene,
} from './scene.ts';

/** Browsers hold addresses of about this length. */
export const MAX_FRAGMENT_LENGTH = 1_000_000;

const dictionary = strToU8(LINK_DICTIONARY);

/** Deflate has no checksum, and a link with one wrong letter must not open as another scene. */
function checksum(payload: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < payload.length; i++)
    hash = Math.imul(hash ^ payload.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** What follows the `#`: the format version, the scene as deflated JSON, and a checksum. */
export function encodeFragment(scene: Scene): string {
  const payload = fromUint8Array(deflateSync(strToU8(JSON.stringify(scene)), { dictionary }), true);
  return `v${SCENE_VERSION}.${payload}.${checksum(payload)}`;
}

export function linkTo(scene: Scene, baseUrl: string): string {
  return `${baseUrl.split('#')[0]}#${encodeFragment(scene)}`;
}

/** Whether links to this page work only on the computer that made them. */
export function isLoopback({ hostname }: { hostname: string }): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
}

/** Takes a link or its fragment. Line breaks, and punctuation after it, don't matter. */
export function decodeLink(link: string): Scene {
  if (link.length > 2 * MAX_FRAGMENT_LENGTH) throw tooLarge();
  const fragment = link.slice(link.indexOf('#') + 1).replace(/\s|%20|%0A|%0D|\\|%5C/gi, '');
  const version = /^v(\d{1,9})\./.exec(fragment);
  if (!version) throw new InputError("This link doesn't hold a Texelscope scene.");
  if (Number(version[1]) > SCENE_VERSION) throw newerFormatError(Number(version[1]));
  if (fragment.length > MAX_FRAGMENT_LENGTH) throw tooLarge();
  const [, payload, sum] = /^v1\.([\w-]+)\.([0-9a-f]{8})/.exec(fragment) ?? [];
  if (!payload || sum !== checksum(payload)) throw damaged();
  return parseScene(unpack(payload));
}

function unpack(payload: string): unknown {
  const decoder = new TextDecoder();
  let [json, length] = ['', 0];
  const inflater = new Inflate({ dictionary }, (chunk, isLast) => {
    length += chunk.length;
    if (length > MAX_SCENE_BYTES) throw tooLarge();
    json += decoder.decode(chunk, { stream: !isLast });
  });
  try {
    const bytes = toUint8Array(payload);
    // Small pieces stop a link that inflates without end before it fills the memory.
    for (let at = 0; at < bytes.length; at += 4096) {
      inflater.push(bytes.subarray(at, at + 4096), at + 4096 >= bytes.length);
    }
    return JSON.parse(json);
  } catch (error) {
    throw error instanceof InputError ? error : damaged();
  }
}

function damaged(): InputError {
  return new InputError(
    'This link is damaged: part of it was cut off or changed. Ask for it again.',
  );
}

function tooLarge(): InputError {
  return new InputError(
    `This link is too large: the limit is ${countText(MAX_FRAGMENT_LENGTH)} characters, and ${MAX_SCENE_BYTES / 2 ** 20} MiB unpacked.`,
  );
}
