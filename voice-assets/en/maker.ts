import type { MakerWords } from '../../sim/web/maker/words.js';

export const maker: MakerWords = {
  language: 'English',
  title: 'Build the desk phone',
  lead: (dollars) =>
    `A card handset with real buttons, which tells its secrets to whoever picks it up. It takes about US$${dollars} and an evening, and there is nothing to install.`,
  untried:
    'The software was tested on an emulated Arduino, and none of these designs has been built yet. The prices are estimates.',
  parts: {
    title: 'Parts',
    part: 'Part',
    total: 'Total',
    names: {
      nano: 'A classic Arduino Nano (ATmega328P) or a clone, with a USB cable that carries data',
      buttons: 'Three 12 mm momentary push buttons, for a panel',
      dock: 'A micro-switch with a lever, 20 mm long, for the dock',
      light: 'A 5 mm LED and a 330 Ω resistor',
      adapter: 'A USB sound adapter',
      earphone: 'A wired earphone',
      supplies: 'Six metres of thin wire, stiff card, glue and tape',
      tools: 'A soldering iron, solder and a craft knife, if you have none',
    },
    also: 'You also need a laptop with two USB sockets, a printer and some coins.',
  },
  wiring: {
    title: 'Wiring',
    described:
      'X goes to D2, O to D3, ENTER to D4 and the dock switch to D5, each with its other leg to GND. The LED goes from D13, through its resistor, to GND. The Nano and the sound adapter plug into the laptop.',
    labels: {},
  },
  steps: {
    title: 'Steps',
    print: 'Print the three pages on stiff card, at actual size.',
    then: [
      'Cut, fold and solder the handset and its dock, as those pages say. The wiring is below.',
      'Plug the Nano and the sound adapter into the laptop, and the earphone into the adapter.',
    ],
    connect: (label) =>
      `Open Spy Phone in Chrome or Edge, and choose ${label}. It puts the sketch on the Nano, tests your wiring and finds the earphone. Then play.`,
    open: 'Open Spy Phone',
  },
  case: {
    title: 'A 3D-printed case',
    about:
      'Two more builds have a speaker of their own, in a printed handset. These files fit the default parts, so print fit-test.stl first. The command “spy-phone case” makes them for parts of other sizes.',
    builds: { usb: 'The one-cable handset, with an Arduino', pi: 'The cordless Raspberry Pi' },
    wiring: 'Wiring',
    guide:
      'Their parts and steps are in docs/building.md, which comes in the package. Read it before you wire the Pi’s battery.',
  },
  pi: {
    title: 'Install on a Raspberry Pi',
    about:
      'On a Pi Zero 2 W with Raspberry Pi OS Lite (Debian 13 or later), run these one at a time. They fetch Spy Phone from this site, and start it at every boot. Leave out “--pins battery=26” if there is no low-battery wire.',
    onlyHere:
      'The Pi cannot reach this address. Run “spy-phone web --host 0.0.0.0”, and open this page at the address that it prints.',
    download: 'Download the package',
  },
};
