import type { Pair } from '../../sim/paper/words.js';

export const howToPlay: readonly Pair[] = [
  [
    'The screen',
    'Drag the map to look round, and pinch or use + and − to zoom. An arrow at its edge leads to what is out of sight. While the phone is telling what happened, a tap skips to its next line. Tap the captions to read them all.',
  ],
  [
    'With a printed board',
    'Type the codes on your board with X and O, and then ENTER. Each move shows its code.',
  ],
];
