import type { PropWords } from '../../sim/web/prop/words.js';
import { wiring } from './wiring.js';
import { sound } from './prop-sound.js';

export const prop: PropWords = {
  title: 'Your handset',
  lost: 'The handset does not answer. Plug it in again, and the game goes on.',
  byTouch: 'Play by touch',
  connected: 'Games now play on the handset. Choose one below.',
  testWiring: 'Test the wiring',
  testSound: 'Choose the sound',
  disconnect: 'Disconnect',
  stages: { board: 'Board', wiring: 'Wiring', sound: 'Sound' },
  emulated: {
    title: 'Emulated Arduino',
    light: 'Light',
    reset: 'Reset',
    lift: ['Lift it', 'Put it back'],
    unplug: ['Unplug', 'Plug in'],
    cross: ['Cross X and O', 'Uncross them'],
  },
  wiring,
  sound,
  board: {
    choosing: 'Choose your Arduino in the list that the browser shows.',
    choose: 'Choose the port',
    anyPort: 'Show every port',
    otherPort: 'Choose another port',
    looking: 'Listening for the board. This takes a few seconds.',
    slow: 'No answer yet. Some clones are slow, so this can take 15 seconds more.',
    noSketch:
      'This board needs the sketch that the phone talks to, StandardFirmata. It replaces whatever is on the board now.',
    pretend:
      'This Arduino is emulated, and the bar below stands for its buttons, dock and light. Like a new board, it first needs the sketch that the phone talks to.',
    licence: 'About the sketch and its licence',
    flash: 'Put the sketch on the board',
    waking: 'Waking the board…',
    writing: 'Writing the sketch…',
    checking: 'Reading it back…',
    keepPlugged: 'Leave the cable plugged in.',
    again: 'Try again',
    faults: {
      'no-port':
        'Plug in the Arduino and choose its port; if it is not listed, try another cable, since some carry only power.',
      busy: "Another program may have the port, so close the Arduino IDE's serial monitor, spy-phone, or any other tab that uses it.",
      denied:
        'On Linux you may lack permission, so run "sudo usermod -aG dialout $USER", then log out and in again.',
      'no-firmata':
        'The sketch is on the board but does not answer, so plug the board in again, or upload StandardFirmata from the Arduino IDE.',
      'other-board':
        'This is not an Uno or a Nano with an ATmega328P, so upload StandardFirmata to it from the Arduino IDE. Nothing was written.',
      'no-bootloader':
        'No Uno or Nano answers, so take any wires off pins 0, 1 and RST and try again. Nothing was written.',
      interrupted: 'The board stopped answering. No harm is done: check the cable, and try again.',
      mismatch:
        'What was read back differs from what was written, so try another cable. If it happens again, the chip is worn out.',
    },
  },
};
