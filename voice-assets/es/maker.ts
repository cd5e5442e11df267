import type { MakerWords } from '../../sim/web/maker/words.js';

export const maker: MakerWords = {
  language: 'Español',
  title: 'Construye el teléfono de mesa',
  lead: (dollars) =>
    `Un teléfono de cartulina con botones de verdad, que cuenta sus secretos a quien lo descuelga. Cuesta unos ${dollars} US$, se hace en una tarde y no hay que instalar nada.`,
  untried:
    'El software se ha probado con un Arduino emulado, y aún no se ha construido ninguno de estos diseños. Los precios son aproximados.',
  parts: {
    title: 'Piezas',
    part: 'Pieza',
    total: 'Total',
    names: {
      nano: 'Un Arduino Nano clásico (ATmega328P) o un clon, con un cable USB de datos',
      buttons: 'Tres pulsadores de panel de 12 mm',
      dock: 'Un microrruptor de palanca de 20 mm de largo, para la base',
      light: 'Un LED de 5 mm y una resistencia de 330 Ω',
      adapter: 'Un adaptador de sonido USB',
      earphone: 'Un auricular con cable',
      supplies: 'Seis metros de cable fino, cartulina gruesa, pegamento y cinta adhesiva',
      tools: 'Un soldador, estaño y un cúter, si no los tienes',
    },
    also: 'También necesitas un portátil con dos puertos USB, una impresora y unas monedas.',
  },
  wiring: {
    title: 'Conexiones',
    described:
      'X va a D2, O a D3, ENTER a D4 y el microrruptor de la base a D5, cada uno con su otra pata a GND. El LED va de D13 a GND, con su resistencia. El Nano y el adaptador de sonido se enchufan al portátil.',
    labels: {
      'LED, long leg to the resistor': 'LED, pata larga a la resistencia',
      'X button': 'Botón X',
      'O button': 'Botón O',
      'ENTER button': 'Botón ENTER',
      'Dock switch (COM and NO)': 'Microrruptor (COM y NO)',
      Laptop: 'Portátil',
      'powers the Nano, and speaks': 'alimenta el Nano y habla',
      'to the table': 'a toda la mesa',
      'USB data cable': 'Cable USB de datos',
      'USB sound adapter': 'Adaptador de sonido USB',
      'Headphone socket': 'Toma de auriculares',
      Earphone: 'Auricular',
      'in the handset, for secrets': 'en el teléfono, para los secretos',
    },
  },
  steps: {
    title: 'Pasos',
    print: 'Imprime las tres páginas en cartulina, a tamaño real.',
    then: [
      'Recorta, dobla y suelda el teléfono y su base, como dicen esas páginas. Las conexiones están más abajo.',
      'Enchufa el Nano y el adaptador de sonido al portátil, y el auricular al adaptador.',
    ],
    connect: (label) =>
      `Abre Spy Phone en Chrome o Edge y elige ${label}. Graba el programa en el Nano, comprueba tus conexiones y busca el auricular. Y a jugar.`,
    open: 'Abrir Spy Phone',
  },
  case: {
    title: 'Una carcasa impresa en 3D',
    about:
      'Hay otros dos modelos con altavoz propio, en una carcasa impresa. Estos archivos son para las piezas previstas, así que imprime primero fit-test.stl. La orden «spy-phone case» los genera para piezas de otras medidas.',
    builds: {
      usb: 'El teléfono de un solo cable, con Arduino',
      pi: 'El inalámbrico, con Raspberry Pi',
    },
    wiring: 'Conexiones (en inglés)',
    guide:
      'Sus piezas y sus pasos están en docs/building.md, en inglés, dentro del paquete. Léelo antes de conectar la batería de la Pi.',
  },
  pi: {
    title: 'Instalar en una Raspberry Pi',
    about:
      'En una Pi Zero 2 W con Raspberry Pi OS Lite (Debian 13 o posterior), ejecuta estas líneas una a una. Descargan Spy Phone de este sitio y lo inician en cada arranque. Quita «--pins battery=26» si no has puesto el cable de batería baja.',
    onlyHere:
      'La Pi no puede llegar a esta dirección. Ejecuta «spy-phone web --host 0.0.0.0» y abre esta página en la dirección que indique.',
    download: 'Descargar el paquete',
  },
};
