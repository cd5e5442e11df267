import { describe, expect, it } from 'vitest';
import { Race } from '../../../support/race.js';
import { FOUR } from '../../../support/table.js';

// From Blackfire's corner, square 1: 3 is Code 4, 5 is Attack, 8 is Mass Attack and 10 is Goldhawk's lab.
const TO = { code: [1, 2], attack: [1, 4], mass: [3, 5], lab: [4, 6] };
const NO_CARDS = { blackfire: 0, goldhawk: 0, silverwing: 0, whitewolf: 0 };
const THREE = FOUR.slice(0, 3);
const EIGHT = 'b3 b4 b5 b6 b7 b8 b9 b10';
const setUp = (step, more) => new Race({ phase: { is: 'set-up', step }, ...more });

describe('setting up', () => {
  it('fills all four labs, and gives each player a corner and four Dice Cards', () => {
    const { state } = new Race({ agents: ['goldhawk', 'whitewolf'] }).game.opening;
    expect(state.cards.filter(({ place }) => place === 'lab')).toHaveLength(36);
    expect(state.seats).toEqual([
      { agent: 'goldhawk', square: 11, diceCards: 4 },
      { agent: 'whitewolf', square: 31, diceCards: 4 },
    ]);
  });

  it("boxes a section from every lab, a missing player's too, and rolls again for a number already rolled", () => {
    const race = setUp('box');
    race.roll(3, 4, /* Goldhawk */ 1, 6, 2, 5, 1, 2, /* Silverwing */ 4, 4, /* Whitewolf */ 5, 6);
    expect(race.cardsIn('box')).toBe('g3 b7 s8 w11');
  });

  it('boxes nothing for a 2 or a 12', () => {
    const race = setUp('box');
    race.roll(1, 1, 6, 6, /* Silverwing */ 1, 1, 2, 2, 2, 3);
    expect(race.cardsIn('box')).toBe('s4 w5');
  });

  it('puts a section of each lab in the Vault, but not for a 2, a 12 or the one that it boxed', () => {
    const race = setUp('vault', { held: { box: 'b7' } });
    race.roll(3, 4, 3, 4, 1, 1, 6, 6);
    expect([race.cardsIn('vault'), race.cardsIn('box')]).toEqual(['g7', 'b7']);
    const twins = setUp('vault');
    twins.roll(2, 2, 2, 2, 2, 2, 2, 2);
    expect(twins.cardsIn('vault')).toBe('b4 g4 s4 w4');
  });

  it('gives the first turn to the highest roll, with only those who tie rolling again, and goes on clockwise', () => {
    const race = setUp('first', { agents: THREE });
    race.roll(1, 2, 5, 5, 4, 6, /* again */ 1, 1, 1, 2);
    expect(race.events.at(-1).args.order).toEqual(['silverwing', 'blackfire', 'goldhawk']);
    expect([1, 2, 3, 4].map(() => [race.up, race.roll(1, 1)][0])).toEqual([
      'silverwing',
      'blackfire',
      'goldhawk',
      'silverwing',
    ]);
  });
});

describe('moving', () => {
  it('goes clockwise by the sum, and round past the last square', () => {
    const race = new Race({ on: { blackfire: 38 } });
    race.roll(2, 3);
    expect(race.events[0].args).toEqual({ agent: 'blackfire', dice: [2, 3], steps: 5, square: 3 });
    expect(race.squares).toEqual([3, 11]);
  });

  it.each([1, 2, 3, 4, 5, 6])('ends the turn with no move on double %i', (die) => {
    const race = new Race();
    expect([race.roll(die, die), race.squares, race.up]).toEqual([
      ['doubles'],
      [1, 11],
      'goldhawk',
    ]);
  });

  it('turns all four Dice Cards back up on Break Through, for that player alone, and ends the turn', () => {
    const race = new Race({ on: { blackfire: 40 }, diceCards: { blackfire: 1, goldhawk: 2 } });
    expect(race.roll(1, 2)).toEqual(['moved', 'break-through']);
    expect([race.diceCards, race.up]).toEqual([[4, 2], 'goldhawk']);
  });
});

describe('a raid', () => {
  it('steals each section that it stops at, goes on until it is out, and ends the turn on that corner', () => {
    const race = new Race({ on: { goldhawk: 20 } });
    race.roll(...TO.lab, 1, 4, 4, 1, 1);
    expect([race.cardsIn('blackfire'), race.squares, race.up]).toEqual([
      'g3 g7 g11',
      [11, 20],
      'goldhawk',
    ]);
    expect(
      race.events.filter(({ id }) => id === 'raid-roll').map(({ args }) => args.found),
    ).toEqual(['section', 'section', 'section', 'nothing']);
  });

  it('passes a section that has gone, and puts a duplicate in the Vault', () => {
    const race = new Race({ on: { goldhawk: 20 }, held: { box: 'g3', blackfire: 'b5' } });
    race.roll(...TO.lab, 1, 2, 6, 6);
    expect(['blackfire', 'vault', 'box'].map((place) => race.cardsIn(place))).toEqual([
      'b5 g11',
      'g5',
      'g3',
    ]);
  });

  it.each([
    ['its own lab', 31, 'b8'],
    ['the lab of an agent who is not playing', 11, 's8'],
  ])('may rob %s', (_, square, loot) => {
    const race = new Race({ on: { blackfire: square, goldhawk: 20 } });
    race.roll(...TO.lab, 6, 6);
    expect(race.cardsIn('blackfire')).toBe(loot);
  });
});

describe('a Code square', () => {
  const onCode = (more) => {
    const race = new Race(more);
    race.roll(...TO.code);
    return race;
  };

  it.each([
    [4, 1],
    [1, 4],
    [4, 4],
  ])('is cracked by %i and %i, for a section and another move', (...dice) => {
    const race = onCode();
    expect(race.roll(...dice)).toEqual(['code-roll', 'code-cracked']);
    race.take('s9');
    expect([race.cardsIn('blackfire'), race.up, race.diceCards]).toEqual([
      's9',
      'blackfire',
      [4, 4],
    ]);
    expect(race.roll(3, 3)).toEqual(['doubles']);
  });

  it('is not cracked by the sum, and a miss ends the turn', () => {
    const race = onCode();
    expect([race.roll(1, 3), race.up]).toEqual([['code-roll', 'code-missed'], 'goldhawk']);
  });

  it('is cracked by a Dice Card, which is then spent', () => {
    const race = onCode();
    expect([race.do('dice-card'), race.diceCards]).toEqual([
      ['dice-card-used', 'code-cracked'],
      [3, 4],
    ]);
  });

  it('is rolled for at once when there is no Dice Card left', () => {
    const race = new Race({ diceCards: NO_CARDS });
    expect(race.roll(...TO.code, 5, 6)).toEqual(['moved', 'code', 'code-roll', 'code-missed']);
  });

  it("offers needed sections from rivals, the leader's first, and from labs, but not the Vault or the box", () => {
    const held = {
      blackfire: 'b3 b4 b5 b6 b7 b8',
      goldhawk: 'g9',
      silverwing: 's3 s10',
      vault: 'b9 b10 b11',
      box: 'w9 g11',
    };
    const race = onCode({ agents: THREE, held });
    race.do('dice-card');
    expect(race.offered).toEqual(['s10', 'g9', 's9', 'g10', 's11', 'w10', 'w11']);
    expect(['b9', 'w9', 's3', 'g4'].map((card) => race.take(card))).toEqual(
      Array(4).fill('refused'),
    );
    race.take('g9');
    expect(race.cardsIn('goldhawk')).toBe('');
  });

  it('does not ask when there is one section to take', () => {
    const held = { blackfire: 'b3 b4 b5 b6 b7 b8 b9', vault: 'b10 g10 s10 w10 b11 g11 s11' };
    expect(onCode({ held }).do('dice-card')).toEqual([
      'dice-card-used',
      'code-cracked',
      'took',
      'one-more',
    ]);
  });

  it('still rolls on when there is none', () => {
    const race = onCode({ held: { blackfire: EIGHT, vault: 'b11 g11 s11', box: 'w11' } });
    expect(race.roll(4, 2).at(-1)).toBe('nothing-to-take');
    expect([race.up, race.offered]).toEqual(['blackfire', ['roll']]);
  });
});

describe('an attack', () => {
  const held = { vault: 'g3 s3 g4 g5', blackfire: 'b5' };

  it('wins the Vault by exact count, leaves duplicates in it, and goes home', () => {
    const race = new Race({ held, diceCards: NO_CARDS });
    expect(race.roll(...TO.attack, 2, 3, 1).slice(-5)).toEqual([
      'vault-hit',
      'took',
      'took',
      'duplicates-stay',
      'sent-home',
    ]);
    expect([race.cardsIn('blackfire'), race.cardsIn('vault'), race.squares, race.up]).toEqual([
      'g3 g4 b5',
      's3 g5',
      [1, 11],
      'goldhawk',
    ]);
  });

  it("goes to its own corner with nothing when it goes past, even from another's side", () => {
    const race = new Race({ held, on: { blackfire: 21 }, diceCards: NO_CARDS });
    race.roll(...TO.attack, 5, 2);
    expect([race.cardsIn('blackfire'), race.squares, race.up]).toEqual(['b5', [1, 11], 'goldhawk']);
  });

  it.each([1, 2, 3, 4, 5])('may use a Dice Card for whatever is left after a %i', (first) => {
    const race = new Race({ held });
    race.roll(...TO.attack, first);
    expect(race.offered).toEqual(['roll', 'dice-card']);
    expect(race.do('dice-card')).toContain('vault-hit');
    expect(race.diceCards).toEqual([3, 4]);
  });

  it('offers the card again after each roll', () => {
    const race = new Race({ held });
    race.roll(...TO.attack, 1);
    race.roll(2);
    expect(race.state.phase).toMatchObject({ is: 'attack', toGo: 3 });
  });

  it('does not offer a Dice Card for a Vault of duplicates', () => {
    const race = new Race({ held: { vault: 'g5', blackfire: 'b5' } });
    expect(race.roll(...TO.attack, 3, 3).slice(-2)).toEqual(['duplicates-stay', 'sent-home']);
  });

  it('goes straight home from an empty Vault, and neither raids nor battles there', () => {
    const race = new Race({ on: { goldhawk: 1 } });
    expect(race.roll(...TO.attack)).toEqual(['moved', 'attack', 'vault-empty', 'sent-home']);
    expect([race.squares, race.up]).toEqual([[1, 1], 'goldhawk']);
  });
});

describe('a Mass Attack', () => {
  const on = { goldhawk: 4, silverwing: 30 };
  const attackers = (race) =>
    race.events.filter(({ id }) => id === 'attack').map(({ args }) => args.agent);

  it('puts everyone on their own Attack square', () => {
    const race = new Race({ agents: THREE, on, held: { vault: 'w3' } });
    race.roll(...TO.mass, 1);
    expect(race.squares).toEqual([6, 16, 26]);
  });

  it('gives each one whole attack, from the mover on, until the first hit, which wins only the cards', () => {
    const race = new Race({ agents: FOUR, held: { vault: 'w3' }, diceCards: NO_CARDS });
    race.roll(1, 1);
    race.roll(...TO.mass, /* Goldhawk */ 4, 4, /* Silverwing */ 1, 5);
    expect([attackers(race), race.cardsIn('silverwing')]).toEqual([
      ['goldhawk', 'silverwing'],
      'w3',
    ]);
    expect([race.squares, race.up]).toEqual([[1, 11, 21, 31], 'silverwing']);
  });

  it('leaves the Vault as it is when everyone misses', () => {
    const race = new Race({ agents: THREE, on, held: { vault: 'w3' }, diceCards: NO_CARDS });
    race.roll(...TO.mass, 5, 5, 5, 5, 5, 5);
    expect([attackers(race), race.cardsIn('vault'), race.squares]).toEqual([
      THREE,
      'w3',
      [1, 11, 21],
    ]);
  });

  it('lets another player spend a Dice Card of their own, and then play goes on from the mover', () => {
    const race = new Race({ agents: THREE, held: { vault: 'w3' }, diceCards: { blackfire: 0 } });
    race.roll(...TO.mass, 5, 5, 2);
    expect(race.up).toBe('goldhawk');
    race.do('dice-card');
    expect([race.cardsIn('goldhawk'), race.diceCards, race.up]).toEqual([
      'w3',
      [0, 3, 4],
      'goldhawk',
    ]);
  });

  it('offers a Dice Card that would only keep a section from a later attacker', () => {
    const race = new Race({ held: { vault: 'w3', blackfire: 'b3' } });
    race.roll(...TO.mass, 2);
    expect([race.up, race.offered]).toEqual(['blackfire', ['roll', 'dice-card']]);
  });

  it('sends everyone home at once when the Vault is empty', () => {
    const race = new Race({ agents: THREE, on });
    expect(race.roll(...TO.mass)).toEqual(['moved', 'mass-attack', 'vault-empty', 'all-home']);
    expect([race.squares, race.up]).toEqual([[1, 11, 21], 'goldhawk']);
  });
});

describe('a battle', () => {
  const [WIN, LOSE] = [
    [6, 5, 1, 2],
    [1, 2, 6, 5],
  ];
  const on = { goldhawk: 4 };

  it.each([
    ['Code', 4, TO.code],
    ['Attack', 6, TO.attack],
    ['Mass Attack', 9, TO.mass],
    ['lab', 11, TO.lab],
    ['Break Through', 3, TO.code, 40],
  ])(
    'replaces a %s square, and a loser with no cards loses nothing',
    (_, square, dice, from = 1) => {
      const race = new Race({ on: { blackfire: from, goldhawk: square } });
      expect(race.roll(...dice, ...WIN)).toEqual([
        'moved',
        'battle',
        'rolled',
        'rolled',
        'battle-won',
        'nothing-to-take',
      ]);
      expect([race.squares, race.up]).toEqual([[square, square], 'goldhawk']);
    },
  );

  it('rolls a tie again, where doubles mean nothing', () => {
    const race = new Race({ on, held: { goldhawk: 'g3' } });
    expect(race.roll(...TO.code, 3, 4, 1, 6, 6, 6, 5, 6)).toContain('tie');
    expect(race.cardsIn('blackfire')).toBe('g3');
  });

  it('lets the winner, even out of turn, choose among the sections that they need', () => {
    const race = new Race({
      agents: THREE,
      on: { silverwing: 4 },
      held: { blackfire: 'b3 b4 b5', silverwing: 's4' },
    });
    race.roll(...TO.code, ...LOSE);
    expect([race.up, race.offered]).toEqual(['silverwing', ['b3', 'b5']]);
    race.take('b5');
    expect([race.cardsIn('silverwing'), race.up]).toEqual(['s4 b5', 'goldhawk']);
  });

  it('sends a section to the Vault when the winner can use none', () => {
    const race = new Race({ on, held: { blackfire: 'b3 b4', goldhawk: 'g3 g4' } });
    race.roll(...TO.code, ...WIN);
    race.take('g4');
    expect([race.cardsIn('vault'), race.cardsIn('goldhawk')]).toEqual(['g4', 'g3']);
  });

  it('is with one opponent of several, whom the mover picks', () => {
    const race = new Race({
      agents: FOUR,
      on: { goldhawk: 4, whitewolf: 4 },
      held: { whitewolf: 'w3', goldhawk: '' },
    });
    race.roll(...TO.code);
    expect([race.offered, race.do({ battle: 'silverwing' })]).toEqual([
      ['whitewolf', 'goldhawk'],
      'refused',
    ]);
    race.do({ battle: 'whitewolf' }, ...WIN);
    expect([race.cardsIn('blackfire'), race.up]).toEqual(['w3', 'goldhawk']);
  });
});

describe('the win', () => {
  const winner = (race) => [race.state.phase, race.events.at(-1).id, race.game.prompt(race.state)];
  const wonBy = (agent) => [{ is: 'over', winner: agent }, 'won', undefined];

  it('is all nine sections in any colours, and stops a raid where it is', () => {
    const race = new Race({
      on: { goldhawk: 20 },
      held: { blackfire: 'b4 g5 s6 w7 b8 g9 s10 w11' },
    });
    race.roll(...TO.lab, 1);
    expect(winner(race)).toEqual(wonBy('blackfire'));
  });

  it('can come by a Code, with no question before it and no roll after it', () => {
    const race = new Race({ held: { blackfire: EIGHT } });
    race.roll(...TO.code);
    race.do('dice-card');
    expect(winner(race)).toEqual(wonBy('blackfire'));
  });

  it("can come in another player's turn, by a battle or a Mass Attack", () => {
    const battle = new Race({ on: { goldhawk: 4 }, held: { goldhawk: EIGHT, blackfire: 'w11' } });
    battle.roll(...TO.code, 1, 2, 6, 5);
    const attack = new Race({ held: { goldhawk: EIGHT, vault: 'w11' }, diceCards: NO_CARDS });
    attack.roll(...TO.mass, 5, 5, 6);
    expect([battle, attack].map(winner)).toEqual([wonBy('goldhawk'), wonBy('goldhawk')]);
  });

  it('is six different sections in the short game, which are not enough in the full one', () => {
    const [short, full] = ['short', 'full'].map((length) => {
      const race = new Race({ length, held: { blackfire: 'b3 b5 b7 b9 b11', vault: 'g4 g6' } });
      race.roll(...TO.attack, 6);
      return race;
    });
    expect([winner(short), short.cardsIn('vault')]).toEqual([wonBy('blackfire'), 'g6']);
    expect(full.up).toBe('goldhawk');
  });
});

it.each([['dice-card'], [{ section: 3, colour: 'blackfire' }], [{ battle: 'goldhawk' }]])(
  'refuses %j in place of a roll to move',
  (action) => expect(new Race({ on: { goldhawk: 1 } }).do(action)).toBe('refused'),
);

describe('a choice', () => {
  const attack = { is: 'attack', attacker: 'goldhawk', toGo: 3, next: [] };
  const told = (lines) => lines.map(({ id, args }) => [id, ...Object.values(args)].join(' '));

  it("can be undone if it is a person's, but not if it is a rival's", () => {
    const [person, rival] = [{}, { blackfire: 'expert' }].map((rivals) => {
      const race = new Race({ rivals });
      race.roll(...TO.code);
      race.do('dice-card');
      return race.final;
    });
    expect({ person, rival }).toEqual({ person: false, rival: true });
  });

  it('has every card and piece put back when a hit in a Mass Attack is undone', () => {
    const race = new Race({
      phase: attack,
      on: { blackfire: 6, goldhawk: 16 },
      held: { vault: 'w3' },
    });
    const before = race.game.view(race.state);
    race.do('dice-card');
    expect(told(race.game.undone(race.game.view(race.state), before))).toEqual([
      'returned 3 whitewolf goldhawk vault',
      'piece-returned blackfire 6',
      'piece-returned goldhawk 16',
      'dice-card-returned goldhawk',
    ]);
  });

  it.each([
    [attack, 'status-attack goldhawk 3'],
    [{ is: 'code' }, 'status-code 4'],
    [{ is: 'spoils', winner: 'goldhawk', loser: 'blackfire' }, 'status-battle goldhawk'],
  ])('is explained by the report, which names the mover: %j', (phase, line) => {
    const { game, state } = new Race({ phase, on: { blackfire: 4 } });
    expect(told(game.status(game.view(state))).slice(-2)).toEqual(['status-turn blackfire', line]);
  });

  it.each([
    ['rookie', 0.5, false],
    ['agent', 0.5, true],
    ['expert', 1, true],
  ])('is made by the %s as the manual says', (level, spends, robsLeader) => {
    const answers = (phase) => {
      const held = { goldhawk: 'g3', silverwing: 's8 s9' };
      const { game, state } = new Race({
        agents: THREE,
        rivals: { blackfire: level },
        phase,
        held,
      });
      return Array.from({ length: 200 }, (_, dice) => game.prompt({ ...state, dice }).answer());
    };
    const spent = answers({ is: 'code' }).filter((answer) => answer === 'dice-card');
    expect(spent.length / 200).toBeCloseTo(spends, 0.6);
    expect(answers({ is: 'take' }).every(({ colour }) => colour === 'silverwing')).toBe(robsLeader);
  });
});
