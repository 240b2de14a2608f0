import { detailsOf, initFull, initPlay, initStandard } from "slipmaze/internal";
import type { Context } from "./context";
import { type Reply, type Request, jobs } from "./jobs";

const REPORT_EVERY_MS = 80;

const reply = (message: Reply) => postMessage(message);

let reportedAt = 0;

function onProgress(share: number): void {
  if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
  reportedAt = performance.now();
  reply({ progress: share });
}

async function run({ job, args, moduleName, module }: Request): Promise<void> {
  try {
    await { play: initPlay, standard: initStandard, full: initFull }[moduleName](module);
    const context: Context = { onProgress };
    reply({ result: Reflect.apply(jobs[job], undefined, [context, ...args]) });
  } catch (error) {
    reply({ error: detailsOf(error) ?? (error instanceof Error ? error.message : String(error)) });
  }
}

addEventListener("message", ({ data }: MessageEvent<Request>) => void run(data));
