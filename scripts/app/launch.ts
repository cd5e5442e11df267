#!/usr/bin/env node
// The installed command. Programs start `headless` again and again, and compiling it takes as long as starting
// Node. Node 20 can keep the bytecode of a script but not of a module, so the build also writes it as a script.

// An import would also load everything that each of these can load on demand.
const { existsSync, readFileSync, writeFileSync } = process.getBuiltinModule('node:fs');
const { createRequire } = process.getBuiltinModule('node:module');
const { cachedDataVersionTag } = process.getBuiltinModule('node:v8');
const { Script } = process.getBuiltinModule('node:vm');

const filename = `${import.meta.dirname}/headless.js`;
/** It fits only the Node, the flags and the processor that it was made with. */
const bytecode = `${import.meta.dirname}/headless-${cachedDataVersionTag()}.cache`;

async function run(script: InstanceType<typeof Script>): Promise<void> {
  const command = script.runInThisContext() as (require: unknown, url: string) => Promise<void>;
  await command(createRequire(import.meta.url), import.meta.url);
}

if (process.env.SPY_PHONE_KEEP_BYTECODE) {
  const script = new Script(readFileSync(filename, 'utf8'), { filename });
  await run(script);
  writeFileSync(bytecode, script.createCachedData());
} else if (process.argv[2] === 'headless' && existsSync(bytecode) && !process.env.SPY_PHONE_DEBUG) {
  const cachedData = readFileSync(bytecode);
  await run(new Script(readFileSync(filename, 'utf8'), { filename, cachedData }));
} else await import(new URL('command.js', import.meta.url).href);
