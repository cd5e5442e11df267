import {
  AdtsOutputFormat,
  type AudioCodec,
  BufferSource,
  BufferTarget,
  EncodedAudioPacketSource,
  EncodedPacket,
  EncodedPacketSink,
  Input,
  LogLevel,
  Logging,
  MATROSKA,
  MP4,
  OGG,
  Output,
  QTFF,
  WAVE,
  WEBM,
  WavOutputFormat,
} from 'mediabunny';
import { OpusDecoder } from 'opus-decoder';

// `voice check` says what is wrong with a file.
Logging.level = LogLevel.Silent;

interface Track {
  readonly codec: AudioCodec;
  readonly config: AudioDecoderConfig;
  readonly packets: readonly EncodedPacket[];
}

/** A recorder that was stopped short leaves any length in a WAV's header. Zero means "to the end of the file". */
function withoutLength(bytes: ArrayBuffer): Buffer {
  const file = Buffer.from(bytes);
  return file.toString('latin1', 0, 4) === 'RIFF' ? Buffer.from(file).fill(0, 4, 8) : file;
}

/** The first sound that we know. A video or a spatial memo holds other tracks too. */
async function trackIn(bytes: ArrayBuffer): Promise<Track> {
  const formats = [MP4, QTFF, OGG, WEBM, MATROSKA, WAVE];
  const input = new Input({ source: new BufferSource(withoutLength(bytes)), formats });
  for (const track of await input.getAudioTracks()) {
    const [codec, config] = [await track.getCodec(), await track.getDecoderConfig()];
    if (!codec || !config) continue;
    const packets: EncodedPacket[] = [];
    for await (const packet of new EncodedPacketSink(track).packets()) packets.push(packet);
    return { codec, config, packets };
  }
  throw new Error('it holds no sound of a kind that is known');
}

async function decodedOpus({ config, packets }: Track): Promise<Track> {
  // A mono decoder has no room for the longest packets.
  const channels = Math.max(2, config.numberOfChannels);
  const decoder = new OpusDecoder({ channels });
  await decoder.ready;
  try {
    const sound = decoder.decodeFrames(packets.map(({ data }) => data));
    const { channelData, samplesDecoded, sampleRate } = sound;
    const samples = new Float32Array(samplesDecoded * channels);
    for (const [channel, own] of channelData.entries())
      for (let at = 0; at < samplesDecoded; at++) samples[at * channels + channel] = own[at] ?? 0;
    const data = new Uint8Array(samples.buffer);
    return {
      codec: 'pcm-f32',
      config: { codec: 'pcm-f32', numberOfChannels: channels, sampleRate },
      packets: [new EncodedPacket(data, 'key', 0, samplesDecoded / sampleRate)],
    };
  } finally {
    decoder.free();
  }
}

/**
 * The same sound as plain AAC or WAV. Node's Web Audio has no Opus, believes a WAV's header about its
 * length, and cannot skip to the end of a voice memo, where its index is.
 */
export async function asAacOrWav(bytes: ArrayBuffer): Promise<ArrayBuffer> {
  const found = await trackIn(bytes);
  const { codec, config, packets } = found.codec === 'opus' ? await decodedOpus(found) : found;
  const format = codec === 'aac' ? new AdtsOutputFormat() : new WavOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new EncodedAudioPacketSource(codec);
  output.addAudioTrack(source);
  await output.start();
  // An encoder's lead-in is timed before zero. Neither format keeps times.
  for (const packet of packets)
    await source.add(packet.clone({ timestamp: 0 }), { decoderConfig: config });
  await output.finalize();
  return output.target.buffer ?? new ArrayBuffer(0);
}
