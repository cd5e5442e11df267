import type { PaperWords } from '../../sim/paper/words.js';

export const paper: PaperWords = {
  actualSize: 'Print at actual size (100%), not "fit to page". Then cut, tape and play.',
  ruler: 'At actual size this bar is 10 cm long.',
  credit: 'An unofficial fan work, made with Spy Phone. Type: Fira Sans.',
  houseRules: 'Your house rules',
  thePhone:
    'No built phone? On a laptop, run “spy-phone” and type X, O and Enter: Space lifts it, and M opens the menu. For a mobile, run “spy-phone web --host 0.0.0.0” and scan the code. To choose this game on a built phone, hold ENTER down for the menu, and pick “Another game”.',
  tiles: [
    'Board 1 of 4: top left. Leave this sheet whole. Its arrows show where the edges of the others go.',
    'Board 2 of 4: top right. Cut off the left margin, from arrow to arrow. Lay the cut edge between the arrows of sheet 1.',
    'Board 3 of 4: bottom left. Cut off the top margin, from arrow to arrow. Lay the cut edge at the left arrow of sheet 1, so that the picture meets.',
    'Board 4 of 4: bottom right. Cut off the top and left margins, along the edge of the picture, and lay it on last.',
  ],
  foldUps: {
    parts: {
      'desk-phone': [
        'Desk phone',
        'Only if you are building one: a handset and dock of card, for an Arduino Nano.',
      ],
      stand: [
        'Stand for a mobile',
        'Only if you play on a mobile: it holds the screen up for the table.',
      ],
    },
    cut: 'Cut',
    fold: 'Score, and fold back',
    glue: 'Glue',
    needs:
      'Print these three pages at actual size, on card of 200\u00a0g/m² or more. You need an Arduino Nano and its USB cable, three 12\u00a0mm push buttons, a lever micro-switch, a 5\u00a0mm LED, a 330\u00a0ohm resistor, an earphone with a USB sound adapter, five thin wires a metre long and two short ones, some coins, a cereal box, glue, tape and a soldering iron. An adult cuts the holes with a craft knife. The steps are on the next page.',
    stamp: 'TOP SECRET',
    switchHere: 'Switch here, lever up',
    pieces: {
      front: 'Front',
      back: 'Back',
      antenna: 'Antenna',
      ramp: 'Ramp',
      fence: 'Fence',
      bridge: 'Bridge',
    },
    handsetSteps: [
      'Cut out the front. Glue a piece of cereal box behind its face, to stiffen it. Then cut out the seven holes.',
      'Fold the walls back. Glue the corner tabs inside them.',
      'Glue the antenna into a tube. Push it out through the triangle, and glue its three tabs inside.',
      'Screw in the buttons. Push the LED into the radar, and tape the earphone behind the hole in the grille.',
      'Solder a wire to one leg of each button, and one to the LED’s long leg through its resistor. Join all the other legs to the fifth, shared wire.',
      'Lead the wires and the earphone’s lead out through the foot, and tape them down inside.',
      'Make the dock, on the next page. Leave the back off until then.',
    ],
    dockSteps: ({ x, o, enter, dock, light }) => [
      "Fold the ramp's walls down, and glue the tabs inside.",
      'Solder the short wires to the switch’s NO and COM. Glue it to the bridge, level with the top edge.',
      'Glue the bridge across the inside of the ramp, standing on the table, with the switch facing the low end and its lever up through the slot.',
      'Glue the fence round the low end.',
      `Tape the Nano under the high end. Wire X to D${x}, O to D${o}, ENTER to D${enter}, the LED to D${light}, and the shared wire to GND. Wire the switch to D${dock} and GND.`,
      'Lay the five wires and the USB cable in the arches.',
      'Tape coins inside the back, at its middle, until the handset’s weight clicks the switch. Then glue the back on.',
      'Plug in. On the web page, choose “Connect a handset”.',
    ],
    standSteps: [
      'Print this page on card of 200\u00a0g/m² or more, and cut out both pieces.',
      'Fold the large piece on its dashed lines, with the colour outside. Glue its tabs inside the two dark sides.',
      'Glue the small piece between the sides, along the top of their front slopes.',
      'Stand the mobile in the two slots.',
    ],
  },
};
