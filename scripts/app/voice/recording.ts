import { WavFile } from '../../../hal/node/wav-file.js';
import { libraryFault } from '../../../hal/sound-card/faults.js';
import { RECORDING_RATE, Recorder } from '../../../hal/web-audio/recorder.js';
import { Failure, reasonOf } from '../cli/failure.js';
import { fileTrouble } from '../cli/files.js';
import { clipSources, ownClips } from './clips.js';

export interface Recording {
  readonly recorder: Recorder;
  /** Writes what has been said since the last call. */
  flush(): Promise<void>;
}

/** Web Audio with no sound card. */
export async function offlineAudio(): Promise<typeof OfflineAudioContext> {
  try {
    return (await import('node-web-audio-api')).OfflineAudioContext;
  } catch (error) {
    throw new Failure(libraryFault(reasonOf(error)).message);
  }
}

export async function startRecording(file: string, voice: string | undefined): Promise<Recording> {
  if (voice !== undefined) ownClips(voice);
  const recorder = new Recorder(await offlineAudio(), clipSources(voice));
  let wav: WavFile;
  try {
    wav = new WavFile(file, RECORDING_RATE);
  } catch (error) {
    throw new Failure(fileTrouble(file, error));
  }
  process.once('exit', () => wav.close());
  return {
    recorder,
    async flush() {
      for await (const samples of recorder.render()) wav.append(samples);
    },
  };
}
