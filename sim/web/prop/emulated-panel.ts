import { BUTTONS } from '../../../firmware/phone/input/gestures.js';
import type { Button } from '../../../hal/ports/buttons.js';
import { DEFAULT_WIRING } from '../../../hal/shared/wiring.js';
import { button, element } from '../dom.js';
import { nameOfKey } from '../play/keyboard.js';
import type { EmulatedBoard } from './emulated-board.js';
import type { EmulatedWords } from './words.js';

function keyFor(name: Button, board: EmulatedBoard): HTMLElement {
  const key = element('button', { type: 'button', class: `key ${name}` }, name.toUpperCase());
  key.onpointerdown = (event) => {
    key.setPointerCapture(event.pointerId);
    board.set(name, true);
  };
  key.onlostpointercapture = () => board.set(name, false);
  // A click with no pointer comes from the keyboard or a screen reader.
  key.onclick = ({ detail }) => {
    if (detail === 0) for (const isDown of [true, false]) board.set(name, isDown);
  };
  return key;
}

/** A button that is labelled with what it will do next. */
function toggle([turnOn, turnOff]: readonly string[], set: (isOn: boolean) => void): HTMLElement {
  const node: HTMLElement = button(turnOn, () => {
    const isOn = node.classList.toggle('on');
    node.textContent = (isOn ? turnOff : turnOn) ?? '';
    set(isOn);
  });
  return node;
}

/** The emulated board's buttons, dock, light and cable, along the foot of every screen. Returns the way to take them away. */
export function showEmulatedPanel(board: EmulatedBoard, words: EmulatedWords): () => void {
  const { chip } = board;
  const light = element('span', { class: 'led', role: 'img', 'aria-label': words.light });
  chip.outputs.add(({ pin, doing }) => {
    if (pin === DEFAULT_WIRING.pins.light) light.dataset.doing = doing;
  });
  const dock = toggle(words.lift, (isLifted) => board.set('dock', !isLifted));
  const panel = element(
    'aside',
    { class: 'emulated', 'aria-label': words.title },
    element('div', {}, light, ...BUTTONS.map((name) => keyFor(name, board)), dock),
    element(
      'div',
      { class: 'mishaps' },
      element('b', {}, words.title),
      toggle(words.unplug, (isOut) => {
        chip.usb.plugged = !isOut;
        chip[isOut ? 'hang' : 'reset']();
        if (isOut) light.dataset.doing = 'off';
      }),
      button(words.reset, () => chip.reset()),
      toggle(words.cross, (isCrossed) => (board.isCrossed = isCrossed)),
    ),
  );
  // Or Enter and Space would go to whichever was clicked last.
  panel.onmousedown = (event) => event.preventDefault();

  function onKey(event: KeyboardEvent): void {
    const [name, isDown] = [nameOfKey(event), event.type === 'keydown'];
    const pressed = BUTTONS.find((each) => each === name);
    const isForControl = event.target instanceof Element && event.target.matches('button, a');
    // The touch screen has keys of its own.
    if (!document.querySelector('.stage, .watching') || event.ctrlKey || event.metaKey) return;
    if ((!pressed && name !== ' ') || (isForControl && name !== 'x' && name !== 'o')) return;
    event.preventDefault();
    if (pressed && !event.repeat) board.set(pressed, isDown);
    else if (isDown && !event.repeat) dock.click();
  }
  const shown = new AbortController();
  for (const type of ['keydown', 'keyup'] as const) addEventListener(type, onKey, shown);
  document.body.append(panel);
  return () => {
    shown.abort();
    panel.remove();
    chip.close();
  };
}
