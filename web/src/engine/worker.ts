import * as core from "../../pkg/core";
import * as full from "../../pkg/full";
import { type Context, type Reply, type Request, jobs } from "./jobs";

const REPORT_EVERY_MS = 80;

const reply = (message: Reply) => postMessage(message);

let reportedAt = 0;

function report(share: number): void {
  if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
  reportedAt = performance.now();
  reply({ progress: share });
}

function explain(error: unknown): string {
  if (error instanceof WebAssembly.RuntimeError)
    return "the engine ran out of memory, or met a fault of its own";
  return error instanceof Error ? error.message : String(error);
}

addEventListener("message", ({ data: { job, args, moduleName, module } }: MessageEvent<Request>) => {
  try {
    const engine = { core, full }[moduleName];
    engine.initSync({ module });
    const context: Context = { engine, watcher: { report } };
    reply({ result: Reflect.apply(jobs[job], undefined, [context, ...args]) });
  } catch (error) {
    reply({ error: explain(error) });
  }
});
