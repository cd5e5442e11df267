import type { Story } from '../../../../firmware/games/trackdown/manhunt/casebook.js';

/** The casebook's stories, in its order. */
export const STORIES: readonly Required<Story>[] = [
  {
    title: 'Los caramelos robados',
    villain: 'Capitán Regaliz',
    plot: 'Ha robado todos los caramelos del mundo. ¡Atrapadlo antes de que se los coma!',
    threat: '¡Míos, todos míos! Hasta los de menta.',
    ending: 'Los caramelos están a salvo, y solo hay tres chupados.',
  },
  {
    title: 'Los calcetines sueltos',
    villain: 'Barón Juanete',
    plot: 'Se lleva un calcetín de cada par. ¡Pronto todo el mundo tendrá un pie frío!',
    threat: '¡El viernes iréis todos a la pata coja!',
    ending: 'Cada calcetín vuelve con su pareja.',
  },
  {
    title: 'Los aviones de papel',
    villain: 'Almirante Doblez',
    plot: 'Ha cambiado todos los aviones por otros de papel. ¡Atrapadlo antes de que llueva!',
    threat: 'Vuelos cancelados. ¡Para siempre!',
    ending: 'Vuelven los aviones de verdad, justo antes de la primera gota.',
  },
  {
    title: 'El gran hipo',
    villain: 'Profesor Burbujas',
    plot: 'Está llenando los ríos de gaseosa. ¡Un solo trago, y tienes hipo un año entero!',
    threat: 'No puedo estarme quieto. ¡Salud!',
    ending: 'Los ríos pierden las burbujas, y se acaba el hipo.',
  },
  {
    title: 'El atasco de fresa',
    villain: 'Conde Atasco',
    plot: 'Está untando las carreteras de mermelada. ¡Paradlo antes de que se enteren las avispas!',
    threat: 'Os veo muy pegados, agentes.',
    ending: 'Las carreteras están limpias, y hay mermelada para todos.',
  },
  {
    title: 'La niebla verde',
    villain: 'Doctor Tinieblas',
    plot: 'Su máquina cubre de niebla todas las ciudades. ¡Encontradlo antes de que se apague el sol!',
    threat: 'Ahora me veis. ¡Y ahora no!',
    ending: 'La niebla se levanta, y sale el sol.',
  },
  {
    title: 'El fin de semana perdido',
    villain: 'Coronel Lunes',
    plot: 'Está adelantando todos los relojes. Si lo consigue, ¡habrá colegio todos los días!',
    threat: '¡Deprisa! Llegáis tarde a clase.',
    ending: 'Los relojes frenan, y el sábado está a salvo.',
  },
  {
    title: 'El ladrón de la luna',
    villain: 'La Sombra',
    plot: 'Cada noche le corta otra rodaja a la luna. ¡Ya solo queda un trocito!',
    threat: 'No me oiréis llegar, ni marcharme.',
    ending: 'Pegamos la luna, y casi no se notan las juntas.',
  },
];
