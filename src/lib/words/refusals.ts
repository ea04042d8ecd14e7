import * as t from '$catalogue';
import { cardOf, type Suit } from '../engine/cards';
import type { Fault } from '../engine/result';
import type { MoveFault } from '../engine/runs';
import { cardName } from './names';

/** Why a move was refused. Apart from `describeFault`, as the game screen needs only this. */
export function describeRefusal({ code, params }: Fault<MoveFault>, name = cardName): string {
  if (code !== 'not-next') return t.refusal[code](params);
  return t.refusal[code]({
    ...params,
    card: name(cardOf(Number(params.rank), params.suit as Suit)),
  });
}
