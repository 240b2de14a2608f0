import type { WorkOptions } from "slipmaze";

/** What every job is given first. */
export type Context = Pick<WorkOptions, "onProgress">;
