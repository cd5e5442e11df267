import assert from 'node:assert/strict';
import { secretWeapon } from '../../firmware/games/secret-weapon/cartridge.js';
import { specterOps } from '../../firmware/games/specter-ops/cartridge.js';
import { Grid } from '../../firmware/games/specter-ops/grid.js';
import { trackdown } from '../../firmware/games/trackdown/cartridge.js';
import { cardsOf } from '../../firmware/games/trackdown/terms.js';
import { checkingOnce } from '../support/check-once.js';
import { insiderAction } from '../support/insider.js';

export const CARTRIDGES = [trackdown(), specterOps(), secretWeapon()].map(checkingOnce);

/** By game: what must hold of every state, and a sensible next answer. */
export const GAMES = {
  'secret-weapon': {
    check({ state: { cards, seats, phase }, header: { options } }) {
      const held = cards.filter(({ place }) => options.agents.includes(place));
      const away = cards.filter(({ place }) => ['lab', 'vault', 'box'].includes(place));
      assert.equal(
        new Set([...held, ...away].map(({ colour, section }) => colour + section)).size,
        36,
        'a section was lost',
      );
      assert.equal(
        new Set(held.map(({ place, section }) => place + section)).size,
        held.length,
        'someone holds a duplicate',
      );
      for (const { agent, diceCards } of seats) {
        const sections = held.filter(({ place }) => place === agent).length;
        assert.equal(
          sections >= options.goal,
          phase.is === 'over' && phase.winner === agent,
          'the win is wrong',
        );
        assert.ok(diceCards >= 0 && diceCards <= 4, 'a Dice Card was invented');
      }
    },
  },
  'specter-ops': {
    check({ state, header: { options } }) {
      const grid = Grid.of(options.map);
      assert.ok(
        [state.sheet, ...state.hunters].every(({ square }) => grid.isOpen(square)) &&
          grid.isRoad(state.vehicle),
        'a piece is where it cannot be',
      );
      assert.ok(
        state.round <= options.map.rounds && state.hits <= 5 && state.driven <= 12,
        'a limit was passed',
      );
      assert.ok(
        !state.marker?.visible || state.winner || state.marker.square === state.sheet.square,
        'the visible marker is wrong',
      );
    },
  },
  trackdown: {
    check({ state, header: { options } }) {
      const held = state.seats.flatMap(({ hand }) => hand);
      assert.deepEqual(
        [...state.pile, ...state.discards, ...held].sort(),
        cardsOf(options.deck).sort(),
        'a card was lost or invented',
      );
      assert.ok(
        state.seats.every((seat) => Math.min(seat.cards, seat.lostTurns, seat.extraTurns) >= 0),
        'a count went below zero',
      );
      assert.ok(
        state.phase !== 'over' ||
          state.hunt?.left <= 0 ||
          state.seats[state.turn].zone === state.mastermind,
        'someone won in the wrong place',
      );
    },
    code(match) {
      const { state } = match;
      const seat = state.seats[state.turn];
      const visited = new Set(
        state.covert
          .filter((zone) => seat.found.includes(zone.slice(0, 2)))
          .map((zone) => `${seat.agent} ${zone}`),
      );
      const view = match.view();
      return view.board.codes[
        insiderAction(
          view,
          match.game.hidden(state),
          view.cards === 'dealt' ? seat.hand : undefined,
          visited,
        )
      ];
    },
  },
};
