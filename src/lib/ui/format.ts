/** `0:07`, `12:30`, `1:02:45` */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (part: number): string => String(part % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${start}:${two(seconds)}`;
}

/** `Deal 617`, or for a position that has no number, `Custom board`. */
export function dealName(deal: number | null): string {
  return deal === null ? 'Custom board' : `Deal ${deal}`;
}
