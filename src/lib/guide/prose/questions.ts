import { GAMES, GAME_IDS, announcesDead, type Variant } from '../../engine/games';
import { formatCount, surveyOf } from '../figures';
import { PROFILES } from './profiles';

export interface Question {
  readonly question: string;
  readonly answer: string;
}

const HOW_TO_ASK =
  'Choose “Can I still win?” under This game in the menu, or tap Hint. The solver answers only with what it has proved, and says so when it cannot tell.';

function differences({ id, name }: Variant): Question[] {
  return GAME_IDS.flatMap((other) => {
    const answer = PROFILES[id].differences[other];
    return answer ? { question: `How does ${name} differ from ${GAMES[other].name}?`, answer } : [];
  });
}

function cells({ cells, cellChoices }: Variant): Question[] {
  if (cells === 0) {
    const answer = 'No. An empty pile is the only place for a card that has no host.';
    return [{ question: 'Is there a cell to hold a card?', answer }];
  }
  const capacity = {
    question: `How many cards does ${cells > 1 ? 'a' : 'the'} cell hold?`,
    answer:
      'One, of any rank or suit. It takes no other until that card has left for a pile or a foundation.',
  };
  const setting = {
    question: 'Can I play with two cells?',
    answer:
      'Yes: turn on the second cell in Settings. That version is known as Private Lane. Here it is a setting and not a sixth game, though it keeps its own saved game and statistics.',
  };
  return cellChoices.length > 1 ? [capacity, setting] : [capacity];
}

function runs({ movesRuns }: Variant): Question {
  return {
    question: 'Can I move a run of cards together?',
    answer: movesRuns
      ? 'Yes, if you could have moved it card by card. With two free cells that is three cards, and with an empty pile to spare as well, six.'
      : 'No, not even as a shortcut. To shift a run, move its cards one by one through whatever spare room you have.',
  };
}

function suits({ build }: Variant): Question {
  return {
    question: 'Do suits matter?',
    answer:
      build === 'any-suit'
        ? 'Only on the foundations. In the piles, any 7 goes on any 8, whatever its suit or colour.'
        : 'On the foundations they do. In the piles only colour matters: a black 7 goes on either red 8.',
  };
}

function aces({ acesHome }: Variant): Question {
  return {
    question: 'Where do the Aces start?',
    answer: acesHome
      ? 'On the foundations. They are lifted out of the shuffled deck, and the other cards are dealt in the order that is left.'
      : 'In the piles, wherever the shuffle puts them. You start each foundation by digging out its Ace.',
  };
}

const NUMBERS: Question = {
  question: 'Why does a deal number always give the same board?',
  answer:
    'The number decides the shuffle, by the method of Microsoft FreeCell. So it gives the same board on every device and in every version, and you can share a deal by its number, from 1 to 2,147,483,647.',
};

function losing(variant: Variant): Question {
  if (announcesDead(variant)) {
    return {
      question: 'Does the game tell me when I have lost?',
      answer: `It tells you once it has proved that no card can ever go home again. A game can be lost well before that, and you can ask at any time. ${HOW_TO_ASK}`,
    };
  }
  return {
    question: 'Why does the game not tell me when I have lost?',
    answer: `With a cell, a position that looks stuck often is not, and judging that is part of the game. So the app keeps quiet until you ask. ${HOW_TO_ASK} For an answer after every move, turn on the live verdict in Settings.`,
  };
}

function winning(variant: Variant): Question {
  const { deals, unwinnable } = surveyOf(variant);
  const found = unwinnable > 0 ? formatCount(unwinnable) : 'none';
  return {
    question: 'Can every deal be won?',
    answer: `No. Some deals cannot be won by any play, and our solver proved that of ${found} of the first ${formatCount(deals)}. A new deal is always one that it has won, unless you turn on “Any deal” in Settings or ask for a deal by number.`,
  };
}

export function questionsOf(variant: Variant): Question[] {
  return [
    ...differences(variant),
    ...cells(variant),
    runs(variant),
    suits(variant),
    aces(variant),
    NUMBERS,
    losing(variant),
    winning(variant),
  ];
}
