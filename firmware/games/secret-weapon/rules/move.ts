import { withSound } from '../../../cartridge/line.js';
import { sum } from '../../../cartridge/lists.js';
import type { Agent } from '../../../cartridge/seating/agents.js';
import { kindOf, ownerOf, stepsOn } from '../board.js';
import { aloud } from '../lines.js';
import { type Card, DICE_CARDS } from '../terms.js';
import { attack, massAttack } from './attack.js';
import { cardChoices, isOpenChoice, opponents } from './choices.js';
import type { Play } from './play.js';
import { cardOf, mover, needs } from './table.js';

export function rollToMove(play: Play): void {
  const { agent, square: from } = mover(play.state);
  const { phase } = play.state;
  // A person has just been asked to.
  if (phase.is === 'roll' && phase.again && play.options.rivals[agent])
    play.say(aloud('rolls-again', { agent }));
  const dice = play.dice();
  if (dice[0] === dice[1]) {
    play.tell(agent, withSound('dice', aloud('doubles', { agent, dice })));
    return play.endTurn();
  }
  const square = stepsOn(from, dice[0] + dice[1]);
  play.change(agent, { square });
  play.tell(agent, withSound('dice', aloud('moved', { agent, dice, square, steps: sum(dice) })));
  const [opponent, another] = opponents(play.state);
  if (another) play.state.phase = { is: 'opponent' };
  else if (opponent) battle(play, opponent);
  else obeySquare(play);
}

function obeySquare(play: Play): void {
  const { agent, square } = mover(play.state);
  const kind = kindOf(play.options.board, square);
  switch (kind) {
    case 'lab':
      return raid(play);
    case 'attack':
      return attack(play);
    case 'mass-attack':
      return massAttack(play);
    case 'break-through':
      play.change(agent, { diceCards: DICE_CARDS });
      play.tell(agent, withSound('whoosh', aloud('break-through', { agent })));
      return play.endTurn();
    default:
      return landOnCode(play, kind);
  }
}

export function battle(play: Play, opponent: Agent): void {
  const { agent } = mover(play.state);
  play.tell(agent, withSound('snap', aloud('battle', { agent, opponent })));
  const winner = play.highestRoller([agent, opponent]);
  play.say(aloud('battle-won', { agent: winner }));
  play.state.phase = { is: 'spoils', winner, loser: winner === agent ? opponent : agent };
  if (!isOpenChoice(play.state, play.options.goal))
    takeSpoils(play, winner, cardChoices(play.state)[0]);
}

export function takeSpoils(
  play: Play,
  winner: Agent,
  card: Card | undefined,
  isChosen?: true,
): void {
  if (!card) play.say(aloud('nothing-to-take'));
  else if (needs(play.state, winner, card.section)) play.take(winner, card, isChosen);
  else play.putAway(card, 'vault');
  play.endTurn();
}

function landOnCode(play: Play, code: number): void {
  const { agent, diceCards } = mover(play.state);
  play.tell(agent, aloud('code', { code }));
  if (diceCards > 0) play.state.phase = { is: 'code' };
  else rollForCode(play);
}

export function rollForCode(play: Play): void {
  const { agent, square } = mover(play.state);
  const dice = play.dice();
  play.say(withSound('dice', aloud('code-roll', { agent, dice })));
  if (dice.some((die) => die === kindOf(play.options.board, square))) return crack(play);
  play.say(aloud('code-missed'));
  play.endTurn();
}

export function diceCardForCode(play: Play): void {
  play.spendDiceCard(mover(play.state).agent);
  crack(play);
}

function crack(play: Play): void {
  play.say(withSound('reward', aloud('code-cracked')));
  play.state.phase = { is: 'take' };
  if (!isOpenChoice(play.state, play.options.goal)) takePrize(play, cardChoices(play.state)[0]);
}

/** With or without a section, the player rolls on. */
export function takePrize(play: Play, card: Card | undefined, isChosen?: true): void {
  play.state.phase = { is: 'roll', again: true };
  if (card) play.take(mover(play.state).agent, card, isChosen);
  else play.say(aloud('nothing-to-take'));
}

/** Once round the lab, a die at a time. There is nothing to choose, so it is one action. */
function raid(play: Play): void {
  const { state } = play;
  const { loop } = play.options.board;
  const { agent, square } = mover(state);
  const lab = ownerOf(square);
  play.tell(agent, withSound('alarm', aloud('raid', { agent, lab })));
  for (let spot = 0; spot <= loop.length && !play.over;) {
    const roll = play.die();
    spot += roll;
    const card = cardOf(state, lab, loop[spot - 1] ?? 0);
    if (spot > loop.length) play.say(aloud('raid-over', { roll, square }));
    else if (card?.place !== 'lab') play.say(aloud('raid-roll', { roll, found: 'nothing' }));
    else if (needs(state, agent, card.section)) {
      play.say(aloud('raid-roll', { roll, found: 'section' }));
      play.take(agent, card, true);
    } else {
      play.say(aloud('raid-roll', { roll, found: 'duplicate' }));
      play.putAway(card, 'vault', agent);
    }
  }
  play.endTurn();
}
