import type { WiringWords } from '../../sim/web/prop/wiring-words.js';

const ALLOWED = 'el teléfono lo tendrá en cuenta.';
const within = (name: string): string => name.replace(/^El /, 'el ');

export const wiring: WiringWords = {
  names: { x: 'X', o: 'O', enter: 'ENTER', dock: 'El interruptor de la base', light: 'La luz' },
  labels: { dock: 'Base', light: 'Luz' },
  picture: 'Es un Nano. Los pines de un Uno se llaman igual.',
  press: (name) => `Pulsa ${name} y suéltalo`,
  pressHint: 'Deja el teléfono en su base. El dibujo se ilumina cuando pulsas.',
  dockFirst: 'Pon el teléfono en su base',
  dockHint: 'Luego pulsa O. Si la base no lleva interruptor, pulsa X.',
  docked: 'Ya está',
  noDock: 'Sin interruptor',
  lift: 'Levanta el teléfono y vuelve a dejarlo',
  liftHint: 'El interruptor del dibujo debería moverse a la vez.',
  blinking: '¿Parpadea la luz?',
  blinkHint: 'Pulsa O para decir sí, o X para decir no.',
  yes: 'Sí',
  no: 'No',
  nothing: 'No responde',
  skip: 'Saltar este paso',
  skipAll: 'Saltar la prueba',
  trouble: 'Aquí falla algo',
  again: 'Reintentar',
  without: 'Seguir así',
  allWell: 'Los cables están bien',
  allowedFor: 'Tu montaje funciona',
  needsWork: 'Hay algo que arreglar',
  notAll: 'No se ha probado todo',
  remembered: 'Este navegador lo recordará.',
  goOnHint: 'Pulsa ENTER para seguir.',
  goOn: 'Seguir',
  testAgain: 'Probar otra vez',
  save: 'Guardar como config.yaml',
  whereItGoes:
    'Para "spy-phone device", pon config.yaml en ~/.config/spy-phone en Linux, ~/Library/Application Support/spy-phone en macOS o %APPDATA%\\spy-phone en Windows.',
  absent: 'La base no lleva interruptor, así que el teléfono dará los secretos con sus botones.',
  reversed: `El interruptor de la base va al revés, y se abre al colgar; ${ALLOWED}`,
  deadDock: 'Hasta que lo arregles, el teléfono dará los secretos con sus botones.',
  swapped: (name, other) => `${name} y ${within(other)} están intercambiados; ${ALLOWED}`,
  moved: (name, pin, from) => `${name} está en ${pin}, no en ${from}; ${ALLOWED}`,
  bouncing: (name, ms) =>
    `${name} rebota durante ${ms} ms, así que puede contar dos veces. Ponle un condensador de 100 nF en paralelo, o cámbialo.`,
  sharedPin: (name, pin, twin) =>
    `${name} ha movido ${pin}, igual que ${twin}. Si no has vuelto a pulsar ${twin}, busca cables que se toquen.`,
  findings: {
    works: (name, pin) => `${name} funciona, en ${pin}.`,
    skipped: (name) => `${name} no se ha probado.`,
    inverted: (name) => `${name} se abre al pulsarlo; ${ALLOWED}`,
    'no-signal': (name, pin) =>
      `${name} no ha cambiado ningún pin. Revisa sus cables a ${pin} y a GND.`,
    stuck: (name, pin) =>
      `${name} no responde: ${pin} nunca cambia. Busca un cortocircuito o un cable suelto; en un pulsador de cuatro patas, usa las de esquinas opuestas.`,
    jammed: (name) => `${name} se ha movido pero no ha vuelto. Comprueba que nada lo atasca.`,
    dark: (name, pin) =>
      `${name} no se enciende. Su pata larga va a ${pin} por la resistencia, y la corta a GND. Se puede jugar sin ella.`,
  },
};
