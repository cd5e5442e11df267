import { watchButtons } from '../../../firmware/phone/input/controls.js';
import type { BrowserOutput } from '../../../hal/browser/output.js';
import {
  type OutputDevice,
  askToListOutputs,
  canChooseOutputs,
  listOutputs,
} from '../../../hal/browser/output-devices.js';
import type { Hal } from '../../../hal/ports/hal.js';
import { type Child, button, element } from '../../../sim/web/dom.js';
import type { ChosenSound } from '../../../sim/web/prop/sound.js';
import type { Stage } from '../../../sim/web/prop/stage.js';
import { SoundCheck, type SoundCheckParts } from '../voice/sound-check.js';

interface CheckParts extends Pick<Hal, 'buttons' | 'link' | 'light' | 'clock'> {
  readonly stage: Stage;
  openOutput(device: OutputDevice | undefined): BrowserOutput;
}

const COVERS: ChosenSound = { ear: 'screen' };

/** The spoken sound check, with each question on the stage too. Covers can be chosen at any point. */
export function checkSoundOnPage(parts: CheckParts): Promise<ChosenSound> {
  const { stage } = parts;
  const words = stage.words.sound;
  const ended = new AbortController();
  const { signal } = ended;
  const devices = new Map<string | undefined, OutputDevice>();
  let finish: (chosen: ChosenSound) => void;
  const outcome = new Promise<ChosenSound>((resolve) => (finish = resolve));
  const useCovers = (): void => finish(COVERS);

  function show(content: Child[], answers: HTMLElement[] = [], covers = useCovers): void {
    if (signal.aborted) return;
    const way = button(words.useCovers, covers, { class: 'covers' });
    stage.show(...content, element('div', { class: 'answers' }, ...answers, way));
  }

  const tapped = (content: Child, label: string): Promise<void> =>
    new Promise((done) => show([content], [button(label, done, { class: 'go' })]));

  const open: SoundCheckParts['open'] = (channel, names) => {
    const device = devices.get(names[channel]);
    const output = parts.openOutput(device);
    signal.addEventListener('abort', () => void output.close());
    const asCard = ({ id }: OutputDevice): { listedAs: string; card: string } => ({
      listedAs: id,
      card: id,
    });
    const firstTry = output.firstTry.then(async () => {
      const listed = (await listOutputs()) ?? [];
      for (const each of listed) devices.set(each.id, each);
      return output.isUp
        ? ({
            is: 'streaming',
            output: device && asCard(device),
            outputs: listed.map(asCard),
          } as const)
        : ({ is: 'faulted' } as const);
    });
    return {
      firstTry,
      get isUp() {
        return output.isUp;
      },
      say: output.say,
      click: (...press) => output.click(...press),
      watch: (listener) => output.watch(listener),
      close: () => output.close(),
    };
  };

  const screen: SoundCheckParts['screen'] = ({ id, text, output }, answer) => {
    const question = element('h2', { 'data-question': id }, text);
    const again = (label: string): HTMLElement => button(label, () => answer(false));
    if (id === 'plug-in-earpiece') {
      show([question], [again(`${words.again} (X)`)], () => answer(true));
      return () => {};
    }
    const yes = button(words.yes, () => answer(true), { disabled: '' });
    const where = words.playingOn(devices.get(output)?.label ?? '');
    show(
      [
        question,
        element('p', { class: 'output' }, where),
        id === 'ask-speaker-inside' ? words.onlyIfInside : words.howToAnswer,
      ],
      [yes, again(words.no)],
    );
    return () => (yes.disabled = false);
  };

  async function run(): Promise<void> {
    if (!canChooseOutputs()) {
      const stop = watchButtons(parts, (intent) => intent.do === 'press' && useCovers());
      signal.addEventListener('abort', stop);
      return show([words.cannotChoose]);
    }
    if (!navigator.userActivation.hasBeenActive) await tapped(words.asleep, words.wake);
    for (;;) {
      show([words.whyMicrophone]);
      const answer = await askToListOutputs();
      if (answer === 'listed') break;
      await tapped(element('p', { class: 'caution' }, words[answer]), words.again);
    }
    if (signal.aborted) return;
    show([words.opening]);
    const asking = { language: stage.language, loud: undefined, open, screen, signal };
    const found = await new SoundCheck({ ...parts, ...asking, caption: () => {} }).run();
    const loud = devices.get(found.loud);
    const ear = found.ear === 'none' ? loud : devices.get(found.ear);
    finish(loud && ear ? { loud, ear } : { loud, ear: 'screen' });
  }

  stage.begin('sound');
  stage.left.addEventListener('abort', () => ended.abort());
  if (!stage.left.aborted) void run();
  return outcome.finally(() => ended.abort());
}
