import * as t from '$catalogue';
import type { Fault } from '../engine/result';
import type { MoveFault } from '../engine/runs';

/** Why a move was refused. Apart from `describeFault`, as the first screen needs only this. */
export function describeRefusal({ code, params }: Fault<MoveFault>): string {
  return t.refusal[code](code === 'not-next' ? { ...params, card: t.card.name(params) } : params);
}
