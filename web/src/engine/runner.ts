import { SlipmazeError } from "slipmaze";
import type { ModuleName } from "slipmaze/internal";
import { type Text, t } from "../language";
import { Cancelled } from "../ui/notice";
import { showTask } from "../ui/task";
import type { Args, JobName, Reply, Request, Result } from "./jobs";
import { loadModule } from "./modules";
// Inlined, it starts with no request, and also from a file on disk.
// oxlint-disable-next-line import/default
import EngineWorker from "./worker?worker&inline";

/**
 * A worker that does one job at a time, with progress and a cancel button. A new job cancels the one before.
 *
 * Cancelling ends the worker. Asking it to stop would take shared memory, which most static hosts cannot allow.
 */
export class JobRunner {
  #worker: Worker | undefined;
  #running: AbortController | undefined;

  /** With no label, its work shows no progress and has no cancel button. */
  constructor(private readonly label?: Text) {}

  /** Rejects with `Cancelled` if the job is cancelled. */
  async run<N extends JobName>(
    job: N,
    args: Args<N>,
    moduleName: ModuleName = "standard",
  ): Promise<Result<N>> {
    this.cancel();
    const running = (this.#running = new AbortController());
    const { signal } = running;
    const task = this.label && showTask(t(this.label), () => running.abort(new Cancelled(true)));
    const aborted = new Promise<never>((_, reject) =>
      signal.addEventListener("abort", () => reject(signal.reason)),
    );
    try {
      const module = await Promise.race([loadModule(moduleName), aborted]);
      signal.throwIfAborted();
      return await Promise.race([
        this.#ask<Result<N>>({ job, args, moduleName, module }, signal, task?.advance),
        aborted,
      ]);
    } finally {
      task?.end();
      if (this.#running === running) this.#running = undefined;
    }
  }

  cancel(): void {
    this.#running?.abort(new Cancelled(false));
  }

  /** Gives back the worker's memory. The next job starts another. */
  close(): void {
    this.cancel();
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #ask<T>(request: Request, signal: AbortSignal, advance?: (share: number) => void): Promise<T> {
    const worker = (this.#worker ??= new EngineWorker());
    const listening = new AbortController();
    const discard = () => {
      listening.abort();
      worker.terminate();
      this.#worker = undefined;
    };
    return new Promise<T>((resolve, reject) => {
      const fail = (error: Error) => {
        // After a fault, the module's memory cannot be trusted.
        discard();
        reject(error);
      };
      const receive = ({ data }: MessageEvent<Reply<T>>) => {
        if ("progress" in data) advance?.(data.progress);
        else if ("error" in data)
          fail(typeof data.error === "string" ? new Error(data.error) : new SlipmazeError(data.error));
        else {
          listening.abort();
          resolve(data.result);
        }
      };
      const options = { signal: listening.signal };
      signal.addEventListener("abort", discard, options);
      worker.addEventListener("message", receive, options);
      worker.addEventListener(
        "error",
        () => fail(new Error(t("this browser would not start a worker"))),
        options,
      );
      worker.postMessage(request);
    });
  }
}
