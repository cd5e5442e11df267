onmessage = ({ data: [id, ms] }: MessageEvent<[number, number]>) =>
  setTimeout(() => postMessage(id), Math.ceil(ms));

export {};
