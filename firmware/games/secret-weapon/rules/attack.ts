import { withSound } from '../../../cartridge/line.js';
import type { Agent } from '../../../cartridge/seating/agents.js';
import { attackSquareOf, cornerOf } from '../board.js';
import { aloud } from '../lines.js';
import type { Play } from './play.js';
import type { Attack } from './state.js';
import { cardsIn, mover, needs, others, seatOf, wanted } from './table.js';

const HIGHEST_ROLL = 6;

/** Hit or miss, the piece goes home, so an empty Vault is not rolled for. */
export function attack(play: Play): void {
  const { agent } = mover(play.state);
  if (cardsIn(play.state, 'vault').length > 0) return begin(play, agent, undefined);
  play.tell(agent, aloud('attack', { agent }));
  play.say(aloud('vault-empty'));
  sendHome(play, false);
}

export function massAttack(play: Play): void {
  const { state } = play;
  play.say(withSound('alarm', aloud('mass-attack')));
  if (cardsIn(state, 'vault').length === 0) {
    play.say(aloud('vault-empty'));
    return sendHome(play, true);
  }
  for (const { agent } of state.seats) play.change(agent, { square: attackSquareOf(agent) });
  play.say(aloud('take-positions'));
  begin(
    play,
    mover(state).agent,
    others(state).map(({ agent }) => agent),
  );
}

function begin(play: Play, attacker: Agent, next: Attack['next']): void {
  const line = aloud('attack', { agent: attacker });
  // In a Mass Attack each is called by name.
  if (next) play.say(line);
  else play.tell(attacker, line);
  advance(play, { is: 'attack', attacker, toGo: play.options.board.lane, next });
}

/** A Dice Card is offered once a roll could go past, and only if a hit would gain or deny a section. */
function advance(play: Play, attack: Attack): void {
  const { attacker, toGo, next = [] } = attack;
  const matters = [attacker, ...next].some(
    (agent) => wanted(play.state, agent, 'vault').length > 0,
  );
  if (matters && toGo < HIGHEST_ROLL && seatOf(play.state, attacker).diceCards > 0)
    play.state.phase = attack;
  else rollInLane(play, attack);
}

export function rollInLane(play: Play, attack: Attack): void {
  const roll = play.die();
  const toGo = attack.toGo - roll;
  play.say(withSound('dice', aloud('attack-roll', { roll, toGo })));
  if (toGo > 0) return advance(play, { ...attack, toGo });
  if (toGo === 0) return hit(play, attack);
  const [second, ...rest] = attack.next ?? [];
  if (second) begin(play, second, rest);
  else sendHome(play, attack.next !== undefined);
}

/** The card stands for whichever number reaches the Vault. */
export function diceCardInLane(play: Play, attack: Attack): void {
  play.spendDiceCard(attack.attacker);
  hit(play, attack);
}

function hit(play: Play, { attacker, next }: Attack): void {
  play.say(withSound('reward', aloud('vault-hit', { agent: attacker })));
  for (const card of cardsIn(play.state, 'vault')) {
    if (needs(play.state, attacker, card.section)) play.take(attacker, card);
    if (play.over) return;
  }
  if (cardsIn(play.state, 'vault').length > 0) play.say(aloud('duplicates-stay'));
  sendHome(play, next !== undefined);
}

/** A piece that is sent to its corner neither raids nor battles there. */
function sendHome(play: Play, everyone: boolean): void {
  const { agent } = mover(play.state);
  for (const seat of everyone ? play.state.seats : [{ agent }])
    play.change(seat.agent, { square: cornerOf(seat.agent) });
  if (everyone) play.say(aloud('all-home'));
  else play.tell(agent, aloud('sent-home', { agent, square: cornerOf(agent) }));
  play.endTurn();
}
