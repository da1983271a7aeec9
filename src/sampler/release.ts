const WORTH_FREEING = 2 ** 18;

/**
 * Frees a large array's whole buffer now, by sending it nowhere: an idle worker never collects garbage,
 * and in Chromium `transfer(0)` frees nothing that came from a file, a message or storage.
 */
export function release({ buffer }: ArrayBufferView): void {
  if (buffer.byteLength < WORTH_FREEING) return;
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, [buffer]);
  port1.close();
}
