import { checkedConfig } from '../../../firmware/cartridge/config.js';
import { InputError, oneOf } from '../../../firmware/cartridge/input-error.js';
import * as weapon from '../../../firmware/games/secret-weapon/cartridge.js';
import { WeaponConfig } from '../../../firmware/games/secret-weapon/config.js';
import type { WeaponLines } from '../../../firmware/games/secret-weapon/lines.js';
import * as specter from '../../../firmware/games/specter-ops/cartridge.js';
import { SpecterConfig } from '../../../firmware/games/specter-ops/config.js';
import type { SpecterLines } from '../../../firmware/games/specter-ops/lines.js';
import type { Board } from '../../../firmware/games/trackdown/board/board.js';
import { BOARDS } from '../../../firmware/games/trackdown/board/built-in.js';
import * as spy from '../../../firmware/games/trackdown/cartridge.js';
import { TrackdownConfig } from '../../../firmware/games/trackdown/config.js';
import type { TrackdownLines } from '../../../firmware/games/trackdown/lines.js';
import type { Scenario } from '../../../firmware/games/trackdown/scenario.js';
import type { Game } from './phone.js';

export type { Board, Scenario };

interface TrackdownOptions extends Omit<TrackdownConfig, 'board'> {
  /** A built-in board's name, one from `spy-phone/boards`, or one in its normal form. */
  readonly board?: 'world' | 'islands' | Board;
}

export function trackdown(config: TrackdownOptions = {}): Game<TrackdownLines> {
  const { board } = config;
  if (typeof board === 'string' && board.includes('.'))
    throw new InputError(
      'to play on a file, give board the result of readBoard, from spy-phone/boards.',
    );
  const named = typeof board === 'string' && {
    board: BOARDS[oneOf('built-in board', board, ['world', 'islands'])],
  };
  return spy.trackdown(checkedConfig(TrackdownConfig, { ...config, ...named }));
}

export function specterOps(config: SpecterConfig = {}): Game<SpecterLines> {
  return specter.specterOps(checkedConfig(SpecterConfig, config));
}

export function secretWeapon(config: WeaponConfig = {}): Game<WeaponLines> {
  return weapon.secretWeapon(checkedConfig(WeaponConfig, config));
}
