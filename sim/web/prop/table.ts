import { Audience } from '../../../firmware/phone/audience.js';
import type { Phone } from '../../../firmware/phone/phone.js';
import { button, element } from '../dom.js';
import { PAGE_ICONS, iconOf } from '../pictures.js';
import {
  type GameScreenParts,
  type PlayScreen,
  showRisks,
  stayAwake,
} from '../play/play-screen.js';
import { type TableEdition, TableScreen } from '../table-screen/table-screen.js';
import type { WebGame } from '../web-game.js';
import type { PropWords } from './words.js';

export interface TableActions extends GameScreenParts {
  readonly useTouch: () => void;
  readonly useCovers: () => void;
}

interface PropTableParts extends TableActions {
  readonly phone: Phone;
  readonly games: readonly WebGame[];
  readonly editions: readonly TableEdition[];
  readonly notices: readonly HTMLElement[];
  readonly words: PropWords;
}

/** The page while the handset runs the game. It is drawn from the audience alone, so it has no secret to show. */
export function propTable(parts: PropTableParts): PlayScreen {
  const { phone, games, editions, words, languages, onVoice, onFault } = parts;
  const audience = new Audience(phone);
  const risks = element('div', {});
  const { page } = languages[0];
  const draw = (): void => showRisks(risks, phone, page, parts);
  const table = new TableScreen(games, editions, (screen) => {
    screen.hello(null);
    for (const name of ['dock', 'table', 'line'] as const)
      audience.on(name, (event) => screen[name](event as never));
  });
  table.side.append(
    element('div', { class: 'notices', role: 'alert' }, risks, ...parts.notices),
    element(
      'div',
      { class: 'answers' },
      button(iconOf(PAGE_ICONS.home), parts.onLeave, { 'aria-label': page.firstScreen }),
      button(words.byTouch, parts.useTouch),
    ),
  );
  let voiced: string | undefined;
  audience.on('table', ({ game, language }) => {
    if (voiced !== game + language) onVoice(game, language);
    voiced = game + language;
  });
  const unsubscribe = phone.subscribe(draw);
  const awake = new AbortController();
  stayAwake(awake.signal);
  const starting = phone.powerOn().catch(onFault);
  return {
    node: table.node,
    draw,
    async stop() {
      awake.abort();
      unsubscribe();
      await starting;
      await phone.powerOff();
    },
  };
}
