import type { FaultWording } from '../../../../firmware/cartridge/fault.js';
import type { BoardFileFaults } from '../../../../sim/games/trackdown/files/faults.js';

const where = (place: string): string =>
  place.replace(/\brow\b/g, 'fila').replace(/\bline\b/g, 'línea');
const q = (text: string): string => `«${text.length > 60 ? `${text.slice(0, 60)}…` : text}»`;
const some = (names: readonly string[]): string =>
  names.slice(0, 12).map(q).join(', ') + (names.length > 12 ? ` y ${names.length - 12} más` : '');
const perhaps = (nearest: string | undefined): string =>
  nearest ? ` ¿Querías decir ${q(nearest)}?` : '';

const RIGHT_FILE = '¿Es el archivo correcto?';
const AS_UTF8 = 'guárdalo de nuevo como «CSV UTF-8», o como texto UTF-8.';

/** By the last key of a path. */
function expected(path: string): string {
  if (/(^|\.)[xy]$/.test(path)) return 'un número de 0 a 1';
  if (path.endsWith('number')) return 'un número';
  if (path === 'version') return '1 (¿es un tablero para un Spy Phone más nuevo?)';
  if (/^(continents|zones|paths)$/.test(path)) return 'una lista';
  return /^$|\]$|^codes$/.test(path)
    ? 'un grupo de claves y valores'
    : 'un texto de 1 a 80 caracteres';
}

export const faults: FaultWording<BoardFileFaults> = {
  where,
  missing: ({ path }) => `falta ${path}.`,
  'wrong-value': ({ path, found }) =>
    `${path || 'el archivo'} debe ser ${expected(path)}, no ${found}.`,

  'file-too-large': () => `el archivo supera el límite de 1 MB. ${RIGHT_FILE}`,
  'not-text': () => `no es un archivo de texto. ${RIGHT_FILE}`,
  empty: () => 'el archivo está vacío.',
  'bad-json': () => 'el JSON no es válido. Revisa las comas, las comillas y los corchetes.',
  'bad-yaml': () => 'el YAML no es válido. Revisa la sangría y las comillas.',
  'too-deep': () => `el archivo tiene demasiados niveles anidados. ${RIGHT_FILE}`,
  'too-many-entries': () => `el archivo tiene demasiadas entradas. ${RIGHT_FILE}`,
  'bad-aliases': () =>
    'el archivo tiene alias sin definir, o que crecen demasiado. Escribe sus valores.',

  workbook: () =>
    'es un libro de Excel o similar. Ábrelo, elige Archivo > Guardar como > «CSV UTF-8», y usa ese archivo.',
  'no-header': ({ columns }) =>
    `no hay fila de encabezado. La hoja necesita estas columnas: ${columns.join(', ')}.`,
  'missing-columns': ({ columns }) => `en el encabezado falta ${some(columns)}. Añade esa columna.`,
  'open-quote': () =>
    'una celda empieza con comillas y no acaba con ellas, así que se traga las filas siguientes. Quita las comillas de esa celda.',
  'too-many-rows': ({ limit }) =>
    `hay más de ${limit} filas, más de las que necesita el mayor tablero permitido.`,
  'empty-cell': ({ column }) => `${q(column)} está vacía. Rellénala.`,
  'not-a-number': ({ column, found }) => `${q(column)} debe ser un número entero, no ${q(found)}.`,
  'two-names': ({ zone, name, earlier }) =>
    `${zone} se llama ${q(name)} aquí y ${q(earlier)} más arriba. Usa un solo nombre.`,
  'guessed-encoding': ({ names }) =>
    `el archivo no indica su codificación, y se ha leído ${some(names)}. Si no es así, ${AS_UTF8}`,
  'lost-letters': ({ names }) =>
    `parece que al guardar se perdieron letras de ${some(names)}. Escríbelas otra vez y ${AS_UTF8}`,
  'spelt-twice': ({ name, earlier }) =>
    `${q(name)} se toma por el ${q(earlier)} de más arriba. Escríbelos igual, o haz que se distingan más.`,
  'column-twice': ({ column, read, ignored }) =>
    `hay dos columnas ${q(column)}, y no coinciden: se lee ${q(read)} y se omite ${q(ignored)}.`,
  'unknown-column': ({ given, nearest }) =>
    `la columna ${q(given)} no se conoce, y se omite.${perhaps(nearest)}`,
  'row-ignored': () =>
    'esta fila se omite. Un camino va bajo el encabezado, con un continente y una zona en cada extremo y un medio, cada uno en su celda.',
  'cells-ignored': ({ cells }) => `${some(cells)} no tiene encabezado encima, y se omite.`,
  'half-a-code': () => 'un código necesita «Action» y «Code», así que este se omite.',
  'action-twice': ({ action }) => `${q(action)} ya tenía un código, y este lo sustituye.`,
  'unprintable-name': ({ name, printed }) =>
    `la letra del material para imprimir no tiene todos los signos de ${q(name)}, así que se imprime ${printed ? q(printed) : 'su número'}.`,
  'read-as': ({ written, read }) =>
    `${q(written)} se lee como ${q(read)}. Ponlo entre comillas para conservarlo.`,

  'long-name': ({ name, limit }) =>
    `el nombre ${q(name)} es demasiado largo. El límite es de ${limit} caracteres.`,
  'too-few-continents': ({ count }) =>
    `un tablero necesita al menos 2 continentes, y este tiene ${count}. Añade otro.`,
  'too-many-continents': ({ count, limit }) =>
    `el tablero tiene ${count} continentes, y el límite es ${limit}. Une algunos, y comprueba que cada uno se escribe siempre igual.`,
  'too-many-zones': ({ count, limit }) =>
    `el tablero tiene ${count} zonas, y el límite es ${limit}.`,
  'continent-id-twice': ({ id }) => `dos continentes tienen el id ${q(id)}. Cambia uno.`,
  'own-opposite': ({ name }) => `${name} no puede ser su propio opuesto. Elige otro continente.`,
  'small-continent': ({ name, count, nearest }) =>
    `${name} tiene muy pocas zonas donde esconderse (${count}). ${nearest ? `Si querías escribir ${q(nearest)}, corrígelo. Si no, dale` : 'Dale'} al menos 2.`,
  'large-continent': ({ name, count, limit }) =>
    `${name} tiene ${count} zonas, y el límite es ${limit}. Divídelo.`,
  'unknown-continent': ({ given, nearest }) =>
    `no existe el continente ${q(given)}.${perhaps(nearest)}`,
  'unknown-zone': ({ given, nearest }) => `no existe la zona ${q(given)}.${perhaps(nearest)}`,
  'unknown-action': ({ given, nearest }) => `no existe la acción ${q(given)}.${perhaps(nearest)}`,
  'unknown-mode': ({ given }) =>
    `no existe el medio ${q(given)}. Escribe car (coche), motorcycle (moto), helicopter (helicóptero) o jet (avión).`,
  'zone-number': ({ number, limit }) =>
    `las zonas llevan números enteros de 1 a ${limit}, no ${number}.`,
  'zone-id-twice': ({ id }) => `dos zonas tienen el id ${q(id)}. Cambia uno.`,
  'zone-number-twice': ({ name }) => `hay dos zonas ${name}. Cambia el número de una.`,
  'half-placed': ({ name }) => `dale a ${name} tanto x como y, o ninguna de las dos.`,
  'path-to-itself': ({ name }) =>
    `el camino sale de ${name} y vuelve allí mismo. Cambia un extremo.`,
  'mode-twice': ({ zone, mode, to, earlier }) =>
    `${zone} ya tiene un camino de tipo ${mode}, hacia ${to} (${where(earlier)}). Un código debe llevar a un solo sitio, así que cambia el medio de uno de los dos.`,
  'cut-off': ({ zones, from }) =>
    `desde ${from} no se puede llegar a ${some(zones)}. Añade un camino que los una.`,
  'bad-code': ({ action, code }) =>
    `el código ${q(code)} de ${action} debe tener cuatro letras, cada una X u O.`,
  'code-twice': ({ first, action, code }) =>
    `${first} y ${action} usan el mismo código, ${code}. Dale otro a uno de los dos.`,
  'code-moved': ({ taker, action, code }) =>
    `${taker} ha tomado el código habitual de ${action}, que ahora es ${code}.`,
  'unknown-key': ({ given, nearest }) =>
    `la clave ${q(given)} no se conoce, y se omite.${perhaps(nearest)}`,
  'key-twice': ({ key }) => `${q(key)} aparece dos veces, y solo cuenta la última. Quita la otra.`,
  'comma-in-name': ({ name, rest }) =>
    `el nombre acaba en la coma, así que se lee ${q(name)} y se omite ${q(rest)}. Pon todo el nombre entre comillas.`,
  'name-twice': ({ name, places }) =>
    `${some(places)} comparten el nombre ${q(name)}, y no se sabrá de cuál habla el teléfono. Deja ese nombre solo a uno.`,
  twins: ({ zones }) =>
    `ninguna pista desde otro sitio distingue ${some(zones)}. Dale otro camino a una de esas zonas.`,
  'dead-ends': ({ zones }) =>
    `solo hay una salida de ${some(zones)}, así que un cierre atrapa a un agente. Añade otro camino.`,
  'long-trip': ({ zones, from, to }) =>
    `el viaje más largo, de ${from} a ${to}, es de ${zones} zonas, y las partidas se harán lentas. Añade vuelos entre sitios lejanos.`,
};
