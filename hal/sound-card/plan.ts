import type { Channel } from '../ports/speaker.js';
import type { CardOutput } from './alsa-cards.js';
import { type Output, type OutputNames, firstOfEachCard, fitting } from './choose.js';
import { type SoundFault, noServer, sameOutput, unclearOutput, unknownOutput } from './faults.js';

/** One of the sound library's outputs. */
export interface Sink extends Output {
  readonly id: string;
}

/** A way to reach an output. */
export type Route =
  | { readonly by: 'nowhere' }
  /** The system's default, which `card` steers only if no sound server has taken that over. */
  | { readonly by: 'default'; readonly card?: CardOutput }
  | { readonly by: 'card'; readonly card: CardOutput }
  | { readonly by: 'sink'; readonly sink: Sink };

export interface Wish {
  readonly channel: Channel;
  readonly names: OutputNames;
  /** Cards that were there while we played on another. Nobody listens to them, so they are no stand-in for it. */
  readonly passedOver: readonly string[];
}

export interface Hardware {
  readonly isLinux: boolean;
  readonly cards: readonly CardOutput[];
  /** The system's default goes to PipeWire or PulseAudio. */
  readonly hasServer: boolean;
  /** Slow, and it opens every card in passing. */
  sinks(): Promise<readonly Sink[]>;
}

/** ALSA's names for whichever output the system likes, which becomes a loudspeaker when an earphone drops out. */
const ROAMING = /^(default|sysdefault|pulse|pipewire|jack)$/i;

export function outputsOf({ isLinux, cards, ...rest }: Hardware): Promise<readonly Output[]> {
  return isLinux ? Promise.resolve(cards) : rest.sinks();
}

/** ALSA's default is card 0. That may be missing, or a reboot may have given its number to the earpiece. */
function defaultRoutes({ names, passedOver }: Wish, cards: readonly CardOutput[]): Route[] {
  const [ear] = fitting(cards, names).ear;
  const others = cards.filter(({ card }) => card !== ear?.card);
  const card = others.find(({ name }) => !passedOver.includes(name));
  if (ear?.index === 0) return card ? [{ by: 'default', card }] : [];
  const isOnlyChoice = card && card.index > 0 && others.every((each) => each.card === card.card);
  return isOnlyChoice ? [{ by: 'default' }, { by: 'default', card }] : [{ by: 'default' }];
}

/**
 * A service cannot reach the sound server, so it opens a card itself. Which of several the server would have used
 * is unknown, so none is tried if secrets would go there too.
 */
function serverRoutes(
  { names, passedOver }: Wish,
  cards: readonly CardOutput[],
): (Route | SoundFault)[] {
  const [ear] = fitting(cards, names).ear;
  const others = firstOfEachCard(cards).filter(({ card }) => card !== ear?.card);
  if (ear?.index === 0 && others.length === 0) return [];
  if (names.ear === undefined && others.length > 1) return [{ by: 'default' }, noServer(cards)];
  const free = others.filter(({ name }) => !passedOver.includes(name));
  return [{ by: 'default' }, ...free.map((card): Route => ({ by: 'card', card }))];
}

/** The other cards, by name. A sound server may be playing on none of them, as with Bluetooth earphones. */
export function passedOverBy(route: Route, { cards, hasServer }: Hardware): string[] {
  const isServers = hasServer && route.by === 'default';
  const inUse = isServers ? undefined : (('card' in route ? route.card : undefined) ?? cards[0]);
  return cards.map(({ name }) => name).filter((name) => name !== inUse?.name);
}

/** The ways to try, best first, or else why there can be none. */
export async function* routesTo(
  wish: Wish,
  hardware: Hardware,
): AsyncGenerator<Route | SoundFault, void, void> {
  const { channel, names } = wish;
  const { isLinux, cards } = hardware;
  const wanted = names[channel];
  if (wanted === 'none') return yield { by: 'nowhere' };
  if (wanted === undefined)
    return yield* (hardware.hasServer ? serverRoutes : defaultRoutes)(wish, cards);
  if (channel === 'ear' && ROAMING.test(wanted)) return yield sameOutput(wanted, cards);

  const found = fitting(cards, names)[channel];
  const [card] = found;
  if (channel === 'ear' && found.length > 1) return yield unclearOutput(wanted, found);
  if (card) {
    yield { by: 'card', card };
    if (channel === 'ear') return;
    // A Raspberry Pi's HDMI, or a card that is shared, opens only through the system's own plug-ins.
    const sinks = await hardware.sinks();
    const sink = sinks.find(({ address }) => `${address},`.includes(`CARD=${card.card},`));
    return sink ? yield { by: 'sink', sink } : undefined;
  }

  // On Linux the library adds only ALSA's own names, which have no spaces.
  const sinks = isLinux && wanted.includes(' ') ? [] : await hardware.sinks();
  const isSafe = ({ address }: Sink): boolean =>
    channel === 'loud' || !isLinux || address === wanted;
  const named = fitting(sinks, names)[channel].filter(isSafe);
  const [sink] = named;
  const outputs: readonly Output[] = isLinux ? cards : sinks;
  if (channel === 'ear' && named.length > 1) return yield unclearOutput(wanted, named);
  if (sink) return yield { by: 'sink', sink };
  const isTheTables = channel === 'ear' && fitting(outputs, { ear: wanted }).ear.length > 0;
  yield (isTheTables ? sameOutput : unknownOutput)(wanted, outputs);
}
