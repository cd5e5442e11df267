import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { studioPackage } from './runtime.js';

export interface Tensor {
  readonly data: Float32Array;
  readonly dims: readonly number[];
}

export interface Network<Output extends string> {
  run(inputs: Readonly<Record<string, Tensor>>): Promise<Record<Output, Tensor>>;
}

interface Runtime {
  readonly Tensor: new (data: Float32Array | BigInt64Array, dims: readonly number[]) => Tensor;
  readonly InferenceSession: { create(file: string, options: object): Promise<Network<string>> };
}

interface Named {
  readonly name: string;
}

interface Model {
  readonly graph: {
    readonly node: readonly { readonly input: string[]; readonly output: string[] }[];
    readonly initializer: readonly Named[];
    readonly input: readonly Named[];
  };
}

interface Format {
  readonly ModelProto: {
    decode(bytes: Uint8Array): Model;
    encode(model: object): { finish(): Uint8Array };
  };
}

const FLOAT = { tensorType: { elemType: 1 } };

/** With `SPY_PHONE_THREADS=1`, two languages can be recorded side by side. Otherwise it takes every core. */
export const SESSION = {
  intraOpNumThreads: Number(process.env.SPY_PHONE_THREADS ?? 0),
  logSeverityLevel: 3,
};

const runtime = (): Runtime => studioPackage('onnxruntime-node') as Runtime;

export function floats(data: ArrayLike<number>, ...dims: number[]): Tensor {
  return new (runtime().Tensor)(Float32Array.from(data), dims);
}

export function integers(data: readonly number[], ...dims: number[]): Tensor {
  return new (runtime().Tensor)(BigInt64Array.from(data, BigInt), dims);
}

function openNetwork<Output extends string>(file: string): Promise<Network<Output>> {
  return runtime().InferenceSession.create(file, SESSION);
}

/** The part of a network that leads from some of its tensors to others. It is kept beside the whole. */
export function openPart<Output extends string>(
  whole: string,
  title: string,
  inputs: readonly string[],
  outputs: readonly Output[],
): Promise<Network<Output>> {
  const file = `${whole}.${title}.onnx`;
  if (existsSync(file)) return openNetwork(file);
  const { ModelProto } = (studioPackage('onnx-proto') as { onnx: Format }).onnx;
  const model = ModelProto.decode(readFileSync(whole));
  const needed = new Set<string>(outputs);
  const backwards = model.graph.node.toReversed().filter(({ input, output }) => {
    const isUsed = output.some((name) => needed.has(name) && !inputs.includes(name));
    if (isUsed) for (const name of input) needed.add(name);
    return isUsed;
  });
  const graph = {
    name: title,
    node: backwards.toReversed(),
    initializer: model.graph.initializer.filter(({ name }) => needed.has(name)),
    input: inputs.map(
      (name) => model.graph.input.find((each) => each.name === name) ?? { name, type: FLOAT },
    ),
    output: outputs.map((name) => ({ name })),
  };
  writeFileSync(`${file}.${process.pid}`, ModelProto.encode({ ...model, graph }).finish());
  renameSync(`${file}.${process.pid}`, file);
  return openNetwork(file);
}
