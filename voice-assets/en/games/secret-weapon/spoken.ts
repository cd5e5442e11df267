import type { Wording } from '../../../../firmware/cartridge/wording.js';
import type {
  CardFrom,
  Found,
  WeaponLines,
} from '../../../../firmware/games/secret-weapon/lines.js';
import type { Phrase } from '../../../../hal/ports/speaker.js';
import { listed } from '../../../phrasing/lists.js';
import { diceTotal, numberList } from '../../../phrasing/numbers.js';
import { variant } from '../../../phrasing/variant.js';
import { AGENT } from '../../agents.js';
import { count } from '../../grammar.js';
import { seating } from '../../seating.js';

function source({ from, colour }: CardFrom): string {
  if (from === 'lab') return `${AGENT[colour]}'s lab`;
  return from === 'vault' || from === 'box'
    ? `the ${from === 'box' ? 'box' : 'Vault'}`
    : AGENT[from];
}

/** Where to reach comes first, and then what to pick up. */
const put = (card: CardFrom, where: string): string[] => [
  `From ${source(card)},`,
  `put section ${card.section}`,
  where,
];

const howToRoll = (forTouch: boolean): string =>
  forTouch
    ? 'Tap Roll, and I will move your piece.'
    : 'Press ENTER to roll, and I will say what to move.';

const steps = (roll: number): string => `${count(roll, 'step')}.`;

const FOUND: Readonly<Record<Found, string>> = {
  section: 'Got one!',
  duplicate: 'A duplicate!',
  nothing: 'Nothing.',
};

export const spoken: Wording<WeaponLines> = {
  ...seating,
  title: () => ['Secret Weapon.'],
  'help-goal': (_, { forTouch }) => [
    'Collect different sections of the blueprint on your Decoding Card.',
    howToRoll(forTouch),
  ],
  'help-squares': () => [
    'Win sections by cracking Codes, raiding labs, battling, and attacking the Vault.',
  ],
  'ask-length': () => ['How long a game?'],
  length: ({ length, briefMinutes }) => [
    length === 'short' ? 'Short, to six sections.' : 'Full, to all nine.',
    `About ${briefMinutes} minutes.`,
  ],
  start: ({ goal }, { take }) => [
    variant(
      take,
      'Steal the blueprint!',
      'The race for the blueprint is on!',
      'One blueprint, torn apart.',
    ),
    goal < 9 ? 'Hold six different sections to win.' : 'Hold all nine sections to win.',
  ],
  prepare: (_, { forTouch }) =>
    forTouch
      ? ['With a printed board, set it up as you see it here.']
      : [
          'Fill the four labs with their cards, numbers up.',
          'Each take a Decoding Card and four Dice Cards, and start on your corner.',
        ],
  'ask-set-up': ({ step }, { forTouch }) => [
    {
      box: forTouch ? 'Ready?' : 'When you are ready, press ENTER.',
      vault: forTouch ? 'Now, the Vault.' : 'Press ENTER to stock the Vault.',
      first: forTouch ? 'Who starts?' : 'Press ENTER to see who starts.',
    }[step],
  ],
  rolled: ({ agent, dice }) => [`${AGENT[agent]} rolls`, `${diceTotal(dice)}.`],
  tie: () => ['A tie! Again.'],
  'first-turn': ({ order }) => [
    'The order of play is',
    ...listed(order, (agent, mark) => `${AGENT[agent]}${mark}`),
  ],
  'tip-roll': (_, { forTouch }) => [howToRoll(forTouch)],
  'ask-roll': ({ agent, again }) => [again ? 'Roll again.' : `${AGENT[agent]}, roll.`],
  'ask-rival-roll': ({ agent }, { forTouch }) => [
    forTouch ? 'Roll for' : 'Press ENTER to roll for',
    `${AGENT[agent]}.`,
  ],
  'rolls-again': ({ agent }) => [`${AGENT[agent]} rolls`, 'again.'],
  // A tap can skip a line, so on a screen this one and `ask-section` say more.
  doubles: ({ agent }, { addressed, forTouch }) =>
    addressed && !forTouch ? ['Doubles! Stay.'] : [`${AGENT[agent]} rolls`, 'a double. No move!'],
  moved: ({ agent, dice, square }, { addressed }) =>
    addressed
      ? [`Go to square ${square}.`]
      : [`Move ${AGENT[agent]} ${diceTotal(dice)} spaces,`, `to square ${square}.`],
  took(card, { addressed, forTouch }) {
    if (!addressed)
      return [`From ${source(card)},`, `${AGENT[card.agent]} takes`, `section ${card.section}.`];
    if (card.isAtHand && !forTouch) return ['Take it!'];
    const take = `Take section ${card.section}`;
    return card.from === 'vault' ? [`${take}.`] : [`${take},`, `from ${source(card)}.`];
  },
  'tip-decoding-card': () => ['It goes on the Decoding Card, picture up.'],
  vaulted: (card) => put(card, 'in the Vault.'),
  boxed: (card) => put(card, 'in the box.'),
  'one-more': ({ agent }) => [`${AGENT[agent]} needs just one more!`],
  won: ({ agent }, { take }) => [
    variant(
      take,
      'The last piece clicks into place.',
      'The blueprint is complete.',
      'The machine hums to life.',
    ),
    `${AGENT[agent]} builds the Secret Weapon, and wins!`,
  ],
  raid: ({ agent, lab }) => [`${AGENT[agent]} raids`, `${AGENT[lab]}'s lab!`],
  'raid-roll': ({ roll, found }) => [steps(roll), FOUND[found]],
  'raid-over': ({ roll, square }) => [steps(roll), 'Out of the lab.', `Go to square ${square}.`],
  code: ({ code }) => [`The Code needs a ${code}.`],
  'tip-dice-card': () => [
    'You need to roll that number.',
    'A Dice Card never misses, but then it is used up.',
  ],
  'ask-dice-card': () => ['Dice or card?'],
  'use-dice': () => ['Dice.'],
  'use-dice-card': ({ diceCards }) => [diceCards === 1 ? 'Last card.' : 'Card.'],
  'dice-card-used': ({ agent }, { addressed }) => [
    addressed ? 'Flip your card.' : `${AGENT[agent]} turns a Dice Card over.`,
  ],
  'code-roll': ({ dice: [first, second] }) => ['The dice show', `${first} and ${second}.`],
  'code-cracked': (_, { take }) => [variant(take, 'Cracked it!', 'You are in!', 'Decoded!')],
  'code-missed': (_, { take }) => [variant(take, 'No match.', 'No luck.', 'Locked out.')],
  'ask-section': ({ keep }, { forTouch }) =>
    keep
      ? [forTouch ? 'Choose a section.' : 'Which?']
      : ['You need none of theirs, so choose one for the Vault.'],
  section: (card) => [`Section ${card.section},`, `from ${source(card)}.`],
  'nothing-to-take': () => ['But there is nothing to take.'],
  'break-through': ({ agent }, { addressed }) =>
    addressed
      ? ['Break Through! Your Dice Cards are back.']
      : ['Break Through!', `${AGENT[agent]} gets all four Dice Cards back.`],
  'mass-attack': () => ['Mass Attack!'],
  'take-positions': () => ['Every piece to the Attack square with its letter.'],
  attack: ({ agent }) => [`${AGENT[agent]} attacks.`],
  'attack-roll': ({ roll, toGo }) => [
    steps(roll),
    ...(toGo > 0 ? [`${toGo} more to the Vault.`] : toGo < 0 ? ['Too far!'] : []),
  ],
  'vault-hit': (_, { take }) => [
    variant(take, 'A direct hit!', 'The Vault swings open!', 'Right on target!'),
  ],
  'vault-empty': () => ['Empty Vault.'],
  'duplicates-stay': () => ['Duplicates stay in the Vault.'],
  'sent-home': ({ agent, square }, { addressed }) =>
    addressed
      ? ['Back to your corner.']
      : [`Move ${AGENT[agent]}`, 'home,', `to square ${square}.`],
  'all-home': () => ['Back to your corners.'],
  'ask-opponent': () => ['Who will you battle?'],
  opponent: ({ agent }) => [`${AGENT[agent]}.`],
  battle: ({ agent, opponent }) => [`${AGENT[agent]} battles`, `${AGENT[opponent]}!`],
  'battle-won': ({ agent }) => [`${AGENT[agent]} wins the battle.`],
  returned: (card) => [
    `Section ${card.section},`,
    `from ${source(card)},`,
    'goes back to',
    `${source({ ...card, from: card.to })}.`,
  ],
  'piece-returned': ({ agent, square }) => [
    `Move ${AGENT[agent]}`,
    'back,',
    `to square ${square}.`,
  ],
  'dice-card-returned': ({ agent }) => [`${AGENT[agent]},`, 'turn that Dice Card back up.'],
  status: ({ agent, square, diceCards, missing, toWin }) => [
    `${AGENT[agent]} is on square`,
    `${square},`,
    `with ${diceCards ? count(diceCards, 'Dice Card') : 'no Dice Cards'}.`,
    ...needs(missing, toWin),
  ],
  'status-code': ({ code }) => [`Code ${code}.`],
  'status-attack': ({ agent, toGo }) => [`${AGENT[agent]} attacks the Vault.`, `${toGo} to go.`],
  'status-battle': ({ agent }) => [`${AGENT[agent]} wins the battle.`],
  'status-vault': ({ sections }) =>
    sections.length > 0 ? ['In the Vault:', ...numberList(sections)] : ['The Vault is empty.'],
};

function needs(missing: readonly number[], toWin: number): Phrase[] {
  if (toWin === 0) return [];
  if (missing.length === 9) return [toWin === 9 ? 'Needs all nine.' : 'Needs any six sections.'];
  return [toWin < missing.length ? `Needs any ${toWin} of:` : 'Needs:', ...numberList(missing)];
}
