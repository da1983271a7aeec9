export function countText(count: number): string {
  return count.toLocaleString('en');
}

/** A count with its noun: "1 fetch", "2,048 fetches". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${countText(count)} ${count === 1 ? one : many}`;
}
