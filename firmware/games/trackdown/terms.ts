/** The game's own words. */
export const MODES = ['car', 'motorcycle', 'helicopter', 'jet'] as const;
export type Mode = (typeof MODES)[number];

/** `search` is the Search / Capture card, which has two codes. */
export const CARDS = [
  'jump',
  'search',
  'point',
  'another-turn',
  'close-roads',
  'close-airports',
  'open',
  'trap',
  'bug',
] as const;
export type Card = (typeof CARDS)[number];
export type CovertAction = Card | 'capture';

export const ACTIONS = [
  'skip',
  ...MODES,
  'jump',
  'search',
  'capture',
  'point',
  'another-turn',
  'close-roads',
  'close-airports',
  'open',
  'trap',
  'bug',
] as const;
export type Action = (typeof ACTIONS)[number];

export const CLOSABLES = ['roads', 'airports'] as const;
export type Closable = (typeof CLOSABLES)[number];

export const CARD_KEEPING = ['printed', 'dealt'] as const;
export type CardKeeping = (typeof CARD_KEEPING)[number];

export const HELP_LEVELS = ['none', 'notebook', 'full'] as const;
export type Help = (typeof HELP_LEVELS)[number];

export const HOUSE_RULES = ['seven-cards', 'starting-hand', 'quick', 'fair-start'] as const;
export type HouseRule = (typeof HOUSE_RULES)[number];

export function isMode(action: Action): action is Mode {
  return action === 'car' || action === 'motorcycle' || action === 'helicopter' || action === 'jet';
}

export function cardFor(action: CovertAction): Card {
  return action === 'capture' ? 'search' : action;
}

export function actionsOf(card: Card): CovertAction[] {
  return card === 'search' ? ['search', 'capture'] : [card];
}

/** What must be open to travel this way. Helicopters always fly. */
export const NEEDS_OPEN: Readonly<Record<Mode, Closable | undefined>> = {
  car: 'roads',
  motorcycle: 'roads',
  helicopter: undefined,
  jet: 'airports',
};

/** How many there are of each card. */
export type Deck = Readonly<Record<Card, number>>;

export const DECK: Deck = {
  jump: 6,
  search: 16,
  point: 7,
  'another-turn': 3,
  'close-roads': 5,
  'close-airports': 5,
  open: 4,
  trap: 4,
  bug: 4,
};

/** Without the two cards whose effects are ours. */
export const SEVEN_CARD_DECK: Deck = { ...DECK, trap: 0, bug: 0 };

export function cardsOf(deck: Deck): Card[] {
  return CARDS.flatMap((card) => Array<Card>(deck[card]).fill(card));
}
