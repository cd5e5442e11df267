import {
  type Memory,
  type SetUp,
  oneFrom,
  yesNoOrOther,
  yesOrNo,
} from '../../../cartridge/questions.js';
import { type Agent, type Rivals, seated } from '../../../cartridge/seating/agents.js';
import { askPlayers, askRivals } from '../../../cartridge/seating/questions.js';
import { WORLD } from '../board/world.js';
import type { TrackdownConfig } from '../config.js';
import { aloud } from '../lines.js';
import { plotFor } from '../manhunt/plot.js';
import { NO_MEMORY, askCase, chosenBy } from '../manhunt/set-up.js';
import { type Options, withHouseRules } from '../options.js';
import { agentsNamed } from '../scenario.js';
import { type CardKeeping, HELP_LEVELS, HOUSE_RULES } from '../terms.js';

function* askExtras(
  people: readonly Agent[],
  rivals: Rivals,
  help: Options['help'],
  isTeam: boolean,
): SetUp<[Rivals, Options['help']]> {
  const more = yield* askRivals(people, rivals, isTeam ? aloud('ask-teammate') : undefined);
  const helped = { ...help };
  for (const agent of people)
    helped[agent] = yield* oneFrom(aloud('ask-help', { agent }), HELP_LEVELS, (help) =>
      aloud('help-level', { help }),
    );
  return [more, helped];
}

/** The options of a game in which nothing is left to ask. */
export function optionsFrom(config: TrackdownConfig, memory: Memory = NO_MEMORY): Options {
  const {
    board = WORLD,
    scenario = {},
    rivals = {},
    hints: help = {},
    houseRules = [],
    cards = 'printed',
  } = config;
  const agents = seated(config);
  const plot =
    config.mode === 'manhunt'
      ? plotFor(board, agents.length, chosenBy(config.case, memory), config.difficulty)
      : undefined;
  return withHouseRules({ board, agents, cards, scenario, rivals, help, plot }, houseRules);
}

export function* setUp(
  config: TrackdownConfig,
  usualCards: CardKeeping,
  menuRules: () => readonly string[],
  resumed?: Options,
  memory: Memory = NO_MEMORY,
): SetUp<Options> {
  let { agents, rivals = {}, hints = {}, cards } = config;
  const isHelpGiven = Object.keys(hints).length > 0;
  const asksAll = !agents && !cards;
  const offer = config.mode ? undefined : aloud('offer-manhunt');
  let isTeam = config.mode === 'manhunt';
  if (!agents)
    [agents, rivals, isTeam] = yield* askPlayers(
      rivals,
      agentsNamed(config.scenario ?? {}),
      isTeam || offer,
    );
  if (resumed && !isHelpGiven)
    hints = Object.fromEntries(
      agents.flatMap((agent) => (resumed.help[agent] ? [[agent, resumed.help[agent]]] : [])),
    );
  if (asksAll) {
    cards = (yield* yesOrNo(aloud('ask-cards'))) ? 'printed' : 'dealt';
    let extras = isTeam ? 'other' : yield* yesNoOrOther(aloud('ask-extras'), offer);
    isTeam = extras === 'other';
    if (isTeam) extras = yield* yesOrNo(aloud('ask-team-extras'));
    if (extras) [rivals, hints] = yield* askExtras(agents, rivals, hints, isTeam);
  }
  const isUndated = config.case === 'today' && !memory.today;
  const asked = (isTeam && !config.mode) || isUndated ? yield* askCase(memory) : {};
  const houseRules = config.houseRules ?? HOUSE_RULES.filter((rule) => menuRules().includes(rule));
  return optionsFrom(
    {
      ...config,
      ...asked,
      mode: isTeam ? 'manhunt' : 'race',
      // A scenario was checked against the usual board.
      board: config.board ?? (config.scenario ? undefined : resumed?.board),
      agents,
      rivals,
      hints,
      houseRules,
      cards: cards ?? resumed?.cards ?? usualCards,
    },
    memory,
  );
}
