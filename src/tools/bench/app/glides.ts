/** The frames that the compositor draws and drops while cards glide. */

import { GLIDE_MS } from '../../../lib/board/glide';
import { atMost, formatTable, type Section } from '../report';
import type { Phones } from './phone';
import { inputsIn, play, type TraceEvent } from './traces';

export async function measureGlides({ novice }: Phones): Promise<Section> {
  const trace = await play(novice, 0, ['disabled-by-default-devtools.timeline.frame']);
  const moves = inputsIn(trace, 'pointerup').filter((_, tap) => tap % 2 === 1);
  const first = (wanted: string, after: number): number =>
    trace.find(({ name, ts }) => name === wanted && ts > after)?.ts ?? Infinity;
  // A glide begins with the first frame that is drawn of its move.
  const frames = moves.flatMap((move): TraceEvent[] => {
    const start = first('DrawFrame', first('Commit', move.ts));
    return trace.filter(({ ts }) => ts >= start && ts < start + GLIDE_MS * 1000);
  });
  const drawn = frames.filter(({ name }) => name === 'DrawFrame').length;
  // A partial frame lacks only the main thread's work, and the card moves in it all the same.
  const dropped = frames.filter(
    ({ name, args }) => name === 'DroppedFrame' && !args.hasPartialUpdate,
  ).length;
  return {
    table: formatTable(
      ['Glides', 'Frames drawn', 'Frames dropped'],
      [[moves.length, drawn, dropped].map(String)],
    ),
    targets: [atMost('Frames dropped in glides', drawn > 0 ? dropped : Infinity, 0)],
  };
}
