import { expect, it, onTestFinished, vi } from 'vitest';
import { testListening } from '../../../scripts/app/doctor/sound-checks.js';

const output = (listedAs) => ({ listedAs, address: `hw:${listedAs}`, card: listedAs });

/** A maker who hears the table only from "Laptop", and has an earphone on "USB" if `earphone` is set. */
async function listen({ cards, names = {}, earphone, inside, hasServer }) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const [asked, causes, outputs] = [[], [], cards.map(output)];
  let playing;
  const heard = await testListening(
    {
      names,
      settings: { values: { volume: { loud: 4, ear: 2 } } },
      report: ({ cause }) => cause && causes.push(cause),
      open: (channel, wanted) => ({
        firstTry: { outputs, output: output(wanted[channel] ?? cards[0]) },
        setVolume() {},
        say(utterance) {
          playing = `${utterance.channel} on ${wanted[channel] ?? cards[0]}`;
          return () => {};
        },
        close() {},
      }),
      maker: {
        agrees: async () => ['loud on Laptop', 'ear on USB'].includes(playing),
        consents: async (text) =>
          text.includes('inside') ? inside : asked.push('earphone') && earphone,
        question: async () => asked.push(`level of ${playing}`) && '',
      },
    },
    hasServer ? outputs : [],
  );
  return { heard, asked, causes };
}

it.each([[['Laptop', 'HDMI', 'USB']], [['USB', 'HDMI', 'Laptop']]])(
  'finds an earphone among %j with no flag, and names both outputs',
  async (cards) => {
    expect(await listen({ cards, earphone: true })).toEqual({
      heard: { loud: 'Laptop', ear: 'USB' },
      asked: ['level of loud on Laptop', 'earphone', 'level of ear on USB'],
      causes: [],
    });
  },
);

it('sets both levels on a speaker inside the phone, and says that there is no earpiece', async () => {
  const levels = ['level of loud on Laptop', 'level of ear on Laptop'];
  expect(await listen({ cards: ['Laptop'], inside: true })).toEqual({
    heard: { ear: 'none' },
    asked: levels,
    causes: [],
  });
  expect((await listen({ cards: ['Laptop', 'HDMI'], inside: true })).asked).toEqual(
    levels.toSpliced(1, 0, 'earphone'),
  );
});

it("does not settle on a laptop's own speakers for secrets", async () => {
  const { heard, causes } = await listen({ cards: ['Laptop'] });
  expect([heard, causes]).toEqual([{}, ['no-earpiece']]);
});

it('fails when the earphone is heard nowhere', async () => {
  expect(await listen({ cards: ['Laptop', 'HDMI'], earphone: true })).toMatchObject({
    heard: undefined,
    causes: ['not-heard'],
  });
});

it("names the card behind a sound server's default, so that a service can find it", async () => {
  const heard = async (cards) => (await listen({ cards, inside: true, hasServer: true })).heard;
  expect(await heard(['Laptop', 'HDMI'])).toEqual({ loud: 'Laptop', ear: 'none' });
  expect(await heard(['Laptop'])).toEqual({ ear: 'none' });
});
