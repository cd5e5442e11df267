import type { WiringWords } from '../../sim/web/prop/wiring-words.js';

const ALLOWED = 'the phone will allow for it.';
const within = (name: string): string => name.replace(/^The /, 'the ');

export const wiring: WiringWords = {
  names: { x: 'X', o: 'O', enter: 'ENTER', dock: 'The dock switch', light: 'The light' },
  labels: { dock: 'Dock', light: 'Light' },
  picture: 'The wiring on a Nano. An Uno has the same pin names.',
  press: (name) => `Press ${name}, and let go`,
  pressHint: 'Leave the phone on its dock. The picture lights up as you press.',
  dockFirst: 'Put the phone on its dock',
  dockHint: 'Then press O. If you built no dock switch, press X.',
  docked: 'It is docked',
  noDock: 'No dock switch',
  lift: 'Lift the phone, then put it back',
  liftHint: 'The switch in the picture should follow it.',
  blinking: 'Is the light blinking?',
  blinkHint: 'Press O for yes, or X for no.',
  yes: 'Yes',
  no: 'No',
  nothing: 'Nothing happens',
  skip: 'Skip this one',
  skipAll: 'Skip the test',
  trouble: 'Something is wrong here',
  again: 'Try again',
  without: 'Go on without it',
  allWell: 'The wiring is right',
  allowedFor: 'Your wiring works',
  needsWork: 'The wiring needs mending',
  notAll: 'Not everything was tested',
  remembered: 'This browser remembers it.',
  goOnHint: 'Press ENTER to go on.',
  goOn: 'Go on',
  testAgain: 'Test again',
  save: 'Save as config.yaml',
  whereItGoes:
    'For "spy-phone device", put config.yaml in ~/.config/spy-phone on Linux, ~/Library/Application Support/spy-phone on macOS, or %APPDATA%\\spy-phone on Windows.',
  absent: 'There is no dock switch, so the phone will hand secrets over with its buttons.',
  reversed: `The dock switch is reversed, so that docking opens it; ${ALLOWED}`,
  deadDock: 'Until it is mended, the phone will hand secrets over with its buttons.',
  swapped: (name, other) => `${name} and ${within(other)} are swapped; ${ALLOWED}`,
  moved: (name, pin, from) => `${name} is on ${pin}, not ${from}; ${ALLOWED}`,
  bouncing: (name, ms) =>
    `${name} bounces for ${ms} ms, so it may count twice. Fit a 100 nF capacitor across it, or replace it.`,
  sharedPin: (name, pin, twin) =>
    `${name} moved ${pin}, as ${twin} did. Unless you pressed ${twin} again, look for wires that touch.`,
  findings: {
    works: (name, pin) => `${name} works, on ${pin}.`,
    skipped: (name) => `${name} was not tested.`,
    inverted: (name) => `${name} opens when it is pressed; ${ALLOWED}`,
    'no-signal': (name, pin) => `${name} changed no pin. Check its wires to ${pin} and to GND.`,
    stuck: (name, pin) =>
      `${name} is stuck: ${pin} never changes. Look for a short or a loose wire; on a four-legged switch, use legs at opposite corners.`,
    jammed: (name) => `${name} moved but did not come back. Check that nothing jams it.`,
    dark: (name, pin) =>
      `${name} stays dark. Its long leg goes through the resistor to ${pin}, and its short leg to GND. You can play without it.`,
  },
};
