/** A piece of a file, short and on one line, for a message. */
export function quoted(text: string): string {
  const short = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  return `"${short.replace(/\p{Cc}/gu, ' ')}"`;
}
