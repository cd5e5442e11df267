import { existsSync } from 'node:fs';
import { Settings } from '../../../firmware/phone/settings.js';
import { DEFAULT_WIRING } from '../../../hal/shared/wiring.js';
import { PROGRAM_NAME } from '../cli/command.js';
import { type Config, saveOutputs } from '../cli/config-file.js';
import { applyWiringFlags, configFile, loadConfig, withUsualFlags } from '../cli/config.js';
import { dataStorage } from '../cli/data.js';
import { agrees, consents, question } from '../cli/questions.js';
import { endSoon } from '../cli/signals.js';
import {
  type Check,
  type DoctorFlags,
  type DoctorRun,
  showCheck,
  skipped,
} from '../doctor/check.js';
import { examineInputs } from '../doctor/examine-inputs.js';
import { checkSound, testListening } from '../doctor/sound-checks.js';
import {
  checkNode,
  checkProcessor,
  checkService,
  checkStorage,
  thisMachine,
} from '../doctor/system-checks.js';
import { ownClips } from '../voice/clips.js';
import { openOutput, outputNames } from '../voice/sound.js';

async function examineHearing({ flags, report }: DoctorRun, config: Config): Promise<void> {
  const settings = new Settings(dataStorage(flags.data));
  await settings.load();
  const { loud, ear } = outputNames(flags);
  const { voice } = flags;
  if (voice !== undefined) ownClips(voice);
  const heard = await testListening({
    names: { loud, ear },
    settings,
    report,
    maker: { question, agrees, consents },
    open: (channel, wanted) => openOutput(channel, wanted, voice),
  });
  const saved = outputNames(config.flags ?? {});
  const savedEar = saved.isEarKnown ? (saved.ear ?? 'none') : undefined;
  if (!heard || (heard.loud === saved.loud && (heard.ear ?? savedEar) === savedEar)) return;
  if (await agrees('\nAlways use these outputs?')) saveOutputs(configFile(flags.config), heard);
}

export async function doctor(given: DoctorFlags): Promise<void> {
  // The doctor may be about to write the file, so a named one need not exist yet.
  const config: Config = existsSync(configFile(given.config))
    ? await loadConfig(given.config)
    : { wiring: DEFAULT_WIRING };
  const flags = withUsualFlags(given, config);
  const checks: Check[] = [];
  const report = (check: Check): void => {
    checks.push(check);
    if (!flags.json) showCheck(check);
  };
  const run = { flags, report, isInteractive: !flags.json && process.stdin.isTTY };
  await applyWiringFlags(config, flags);
  const names = outputNames(flags);

  [checkNode(thisMachine), ...checkProcessor(thisMachine), ...checkService(thisMachine)].forEach(
    report,
  );
  report(await checkStorage(flags.data));
  const sound = names.isEarSilent ? [skipped('audio', 'Muted.')] : await checkSound(names);
  sound.forEach(report);
  await examineInputs(run, config);

  if (run.isInteractive && sound.every(({ status }) => status === 'ok'))
    await examineHearing(run, config);

  const healthy = checks.every(({ status }) => status !== 'failed');
  const isClean = checks.every(({ status }) => status === 'ok');
  if (flags.json) console.log(JSON.stringify({ ok: healthy, checks }, null, 2));
  else
    console.log(
      healthy
        ? `\n${isClean ? 'Ready to play' : 'Nothing failed, but see what was skipped or warned of. To play'}: run "${PROGRAM_NAME} device".`
        : '\nFix what failed, then run the doctor again.',
    );
  if (!healthy) process.exitCode = 1;
  endSoon();
}
