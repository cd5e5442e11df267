import { button, element } from './dom.js';
import type { PageWords, Platform } from './words.js';

function platform(): Platform {
  const { userAgent, maxTouchPoints } = navigator;
  const isMac = userAgent.includes('Macintosh');
  // An iPad calls itself a Mac.
  if (/iPhone|iPad/.test(userAgent) || (isMac && maxTouchPoints > 1)) return 'iphone';
  if (!userAgent.includes('Chrome/'))
    return isMac && userAgent.includes('Safari/') ? 'mac' : 'other';
  // Over plain HTTP it makes only a shortcut, which keeps nothing.
  if (!isSecureContext) return 'other';
  return userAgent.includes('Android') ? 'android' : 'desktop';
}

/** Whether the browser may delete the games unasked, as Safari does after a week without a visit. */
export async function mayBeCleared(): Promise<boolean> {
  const isInstalled =
    matchMedia('(display-mode: standalone)').matches ||
    (navigator as { standalone?: boolean }).standalone === true;
  const storage = navigator.storage as Partial<StorageManager> | undefined;
  return !isInstalled && !(await storage?.persisted?.().catch(() => false));
}

/** How to keep an unfinished game from that. */
export function keepSafe(words: PageWords, onExport: () => void, dismiss: () => void): HTMLElement {
  const [risk, ...steps] = words.keepSafe[platform()];
  return element(
    'section',
    { class: 'caution keep' },
    element('p', {}, element('b', {}, risk)),
    steps.length > 1
      ? element('ol', {}, ...steps.map((step) => element('li', {}, step)))
      : element('p', {}, ...steps),
    element(
      'div',
      { class: 'actions' },
      button(words.saves.export, onExport),
      button(words.understood, dismiss),
    ),
  );
}
