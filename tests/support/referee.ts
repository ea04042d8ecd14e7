// The rules, written a second time. It imports nothing, so a mistake in src cannot vouch for itself.

const GAMES = {
  siegecraft: { cells: 'a', alternates: false },
  stronghold: { cells: 'a', alternates: false },
  'stronghold-2': { cells: 'ab', alternates: false },
  'beleaguered-castle': { cells: '', alternates: false },
  'streets-and-alleys': { cells: '', alternates: false },
  freecell: { cells: 'abcd', alternates: true },
};

const COLOURS = ['black', 'red', 'red', 'black'];

function read(number) {
  return { rank: Math.floor(number / 4) + 1, suit: number % 4 };
}

/** Plays single-card moves in the game with this key: `won`, `unfinished`, or the illegal move. */
export function referee(key, { piles, cells, foundations }, moves) {
  const game = GAMES[key];
  const home = [...foundations];
  const places = new Map(piles.map((pile, index) => [`${index + 1}`, pile.map(read)]));
  for (const [index, name] of [...game.cells].entries()) {
    places.set(name, cells[index] === null ? [] : [read(cells[index])]);
  }

  function allows(card, from, to) {
    if (to === 'h') return card.rank === home[card.suit] + 1;
    if (to === from || !places.has(to)) return false;
    const host = places.get(to).at(-1);
    if (game.cells.includes(to)) return !host && !game.cells.includes(from);
    if (!host) return true;
    const isSameColour = COLOURS[card.suit] === COLOURS[host.suit];
    return host.rank === card.rank + 1 && !(game.alternates && isSameColour);
  }

  for (const [index, [from, to]] of moves.entries()) {
    const card = places.get(from)?.pop();
    if (!card || !allows(card, from, to)) return `illegal move ${index + 1}`;
    if (to === 'h') home[card.suit]++;
    else places.get(to).push(card);
  }
  return home.every((rank) => rank === 13) ? 'won' : 'unfinished';
}
