import { KEY_STEPS } from '../../handset/handset.js';
import type { Pacer } from '../../handset/pacer.js';

/** A layout with no Latin letters goes by the key's place. Any other, such as Dvorak, goes by its letter. */
export function nameOfKey({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  const isByPlace = /^Key[A-Z]$/.test(code) && /[^ -~]|^(Process|Dead)$/.test(key);
  return (isByPlace ? code.slice(-1) : key).toLowerCase();
}

/** Gives the phone its keys, and each of `actions` the key that it is named for. */
export function listenToKeys(
  pacer: Pacer,
  actions: Readonly<Record<string, () => void>>,
  signal: AbortSignal,
): void {
  let focusedByTab = false;
  function onKey(event: KeyboardEvent): void {
    const key = nameOfKey(event);
    // Enter and Space belong to a control that was reached with Tab.
    const isForControl =
      (key === 'enter' || key === ' ') &&
      event.target instanceof Element &&
      event.target.matches('button, input, select') &&
      focusedByTab;
    if (key === 'tab') focusedByTab = true;
    if (isForControl || event.ctrlKey || event.metaKey || event.altKey) return;
    const [action, step] = [actions[key], KEY_STEPS.get(key)];
    if ((!action && !step) || document.querySelector('dialog')) return;
    event.preventDefault();
    if (event.repeat) return;
    focusedByTab = false;
    if (action) action();
    else if (step) pacer.perform(step);
  }
  document.addEventListener('keydown', onKey, { signal });
  document.addEventListener('pointerdown', () => (focusedByTab = false), { signal });
}
