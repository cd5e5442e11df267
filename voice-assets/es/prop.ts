import type { PropWords } from '../../sim/web/prop/words.js';
import { wiring } from './wiring.js';
import { sound } from './prop-sound.js';

export const prop: PropWords = {
  title: 'Tu teléfono',
  lost: 'El teléfono no responde. Vuelve a enchufarlo y la partida sigue.',
  byTouch: 'Jugar en la pantalla',
  connected: 'Ahora se juega con el teléfono. Elige un juego abajo.',
  testWiring: 'Probar los cables',
  testSound: 'Elegir el sonido',
  disconnect: 'Desconectar',
  stages: { board: 'Placa', wiring: 'Cables', sound: 'Sonido' },
  emulated: {
    title: 'Arduino emulado',
    light: 'Luz',
    reset: 'Reiniciar',
    lift: ['Descolgar', 'Colgar'],
    unplug: ['Desenchufar', 'Enchufar'],
    cross: ['Cruzar X y O', 'Descruzar'],
  },
  wiring,
  sound,
  board: {
    choosing: 'Elige tu Arduino en la lista que muestra el navegador.',
    choose: 'Elegir el puerto',
    anyPort: 'Ver todos los puertos',
    otherPort: 'Elegir otro puerto',
    looking: 'Esperando a la placa. Tarda unos segundos.',
    slow: 'Aún no responde. Algunos clones son lentos, así que puede tardar 15 segundos más.',
    noSketch:
      'Esta placa necesita el programa con el que habla el teléfono, StandardFirmata. Sustituye al que tenga ahora.',
    pretend:
      'Este Arduino es emulado, y la barra de abajo hace de botones, base y luz. Como una placa nueva, primero necesita el programa con el que habla el teléfono.',
    licence: 'Sobre el programa y su licencia',
    flash: 'Cargar el programa en la placa',
    waking: 'Despertando la placa…',
    writing: 'Escribiendo el programa…',
    checking: 'Comprobando lo escrito…',
    keepPlugged: 'No desenchufes el cable.',
    again: 'Reintentar',
    faults: {
      'no-port':
        'Enchufa el Arduino y elige su puerto; si no sale en la lista, prueba otro cable, porque algunos solo llevan corriente.',
      busy: 'Puede que otro programa tenga el puerto, así que cierra el monitor serie del IDE de Arduino, spy-phone o cualquier otra pestaña que lo use.',
      denied:
        'En Linux puede faltarte permiso, así que ejecuta "sudo usermod -aG dialout $USER" y después cierra la sesión y vuelve a entrar.',
      'no-firmata':
        'El programa está en la placa pero no responde, así que vuelve a enchufarla o carga StandardFirmata desde el IDE de Arduino.',
      'other-board':
        'No es un Uno ni un Nano con ATmega328P, así que cárgale StandardFirmata desde el IDE de Arduino. No se ha escrito nada.',
      'no-bootloader':
        'No responde ningún Uno ni Nano, así que quita los cables de los pines 0, 1 y RST y reinténtalo. No se ha escrito nada.',
      interrupted:
        'La placa ha dejado de responder. No se ha estropeado: revisa el cable y reinténtalo.',
      mismatch:
        'Lo leído no coincide con lo escrito, así que prueba otro cable. Si se repite, el chip está gastado.',
    },
  },
};
