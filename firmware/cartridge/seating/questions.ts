import type { PublicLine } from '../line.js';
import { type SetUp, oneFrom, yesOrNo, yesNoOrOther } from '../questions.js';
import { AGENTS, type Agent, LEVELS, type Rivals, seated } from './agents.js';
import { seatingLine } from './lines.js';

const freeSeat = (people: readonly Agent[], rivals: Rivals): Agent | undefined =>
  AGENTS.find((each) => !people.includes(each) && !rivals[each]);

function* withRival(agent: Agent, rivals: Rivals): SetUp<Rivals> {
  const level = yield* oneFrom(seatingLine('ask-level', { agent }), LEVELS, (level) =>
    seatingLine('level', { level }),
  );
  return { ...rivals, [agent]: level };
}

/** Offers rivals until the seats are full, or one is declined. */
export function* askRivals(
  people: readonly Agent[],
  rivals: Rivals,
  question?: PublicLine,
): SetUp<Rivals> {
  const agent = freeSeat(people, rivals);
  const another = Object.keys(rivals).length > 0;
  if (!agent || !(yield* yesOrNo(question ?? seatingLine('ask-rival', { another })))) return rivals;
  return yield* askRivals(people, yield* withRival(agent, rivals), question);
}

/**
 * Asks who plays until that makes a game. Someone alone is offered a rival, unless they may play as a team of one:
 * `team` is true if that is settled, or else the line that offers it.
 */
export function* askPlayers(
  given: Rivals,
  needed: readonly Agent[] = [],
  team?: true | PublicLine,
): SetUp<[people: Agent[], rivals: Rivals, isTeam: boolean]> {
  let complaint: PublicLine[] = [];
  for (;;) {
    const people: Agent[] = [];
    for (const agent of AGENTS.filter((each) => !given[each])) {
      if (yield* yesOrNo(...complaint, seatingLine('ask-agent', { agent }))) people.push(agent);
      complaint = [];
    }
    const alone = people.length === 1 && Object.keys(given).length === 0;
    const question = seatingLine('ask-rival', { another: false });
    const answer = team === true ? 'other' : alone && (yield* yesNoOrOther(question, team));
    const seat = answer === true && freeSeat(people, given);
    const rivals = seat ? yield* withRival(seat, given) : given;
    const playing = seated({ agents: people, rivals });
    const absent = needed.find((agent) => !playing.includes(agent));
    if (playing.length < (answer === 'other' ? 1 : 2))
      complaint = [seatingLine(team === true ? 'no-agents' : 'too-few-agents')];
    else if (absent) complaint = [seatingLine('agent-needed', { agent: absent })];
    else return [people, rivals, answer === 'other'];
  }
}
