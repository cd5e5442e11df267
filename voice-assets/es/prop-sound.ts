import type { SoundWords } from '../../sim/web/prop/sound-words.js';

export const sound: SoundWords = {
  whyMicrophone:
    'Permite el micrófono: solo así muestra el navegador tus altavoces y auriculares, y no se graba nada.',
  refused:
    'Sin el micrófono la página no puede encontrar un auricular, así que permítelo desde el icono junto a la dirección. No se graba nada.',
  'no-microphone':
    'El navegador no ha encontrado ningún micrófono, así que conecta uno, o permítelo en los ajustes de este sitio.',
  'no-output': 'El navegador no encuentra ninguna salida de sonido, así que conecta un altavoz.',
  cannotChoose:
    'Este navegador no puede enviar los secretos a un auricular como Chrome y Edge, así que irán tapados en la pantalla.',
  opening: 'Probando el sonido…',
  howToAnswer: 'Responde con O o X en el teléfono, o aquí.',
  onlyIfInside:
    'Di que sí solo si este altavoz está dentro del teléfono, porque por él se susurrarán los secretos. El teléfono de cartón lleva un auricular, así que con él di que no.',
  yes: 'Sí (O)',
  no: 'No (X)',
  again: 'Buscar otra vez',
  useCovers: 'Mostrar los secretos en la pantalla',
  asleep: 'El navegador necesita un toque para poder sonar.',
  wake: 'Activar el sonido',
  unlisted:
    'Para volver a encontrar tus altavoces, el navegador necesita el micrófono. No se graba nada.',
  allow: 'Permitirlo',
  playingOn: (output) => `Ahora suena en: ${output}`,
  lost: {
    loud: (output) => `Se ha perdido el altavoz de la mesa (${output}). Vuelve a conectarlo.`,
    ear: (output) =>
      `Se ha perdido el auricular (${output}). Los secretos esperan a que vuelvas a conectarlo.`,
  },
};
