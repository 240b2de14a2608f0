// Packs the npm package, installs it in a new project outside the checkout, and runs its tests there.

import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PACKAGE, WEB, npm, run, workspace } from "./toolchain.js";

const project = mkdtempSync(join(tmpdir(), "slipmaze-user-"));
try {
  npm(["pack", "--silent", "--pack-destination", project], { cwd: PACKAGE });
  const [archive] = readdirSync(project);
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  npm(["install", "--offline", "--no-audit", "--no-fund", `./${archive}`], { cwd: project });
  cpSync(join(PACKAGE, "tests"), project, { recursive: true });
  const env = {
    ...process.env,
    SLIPMAZE_CHECKOUT: join(WEB, ".."),
    SLIPMAZE_PROGRAM: join(workspace().targetDir, "debug", "slipmaze"),
  };
  const options = ["--test", "--test-concurrency=1", "--test-reporter=spec"];
  run(process.execPath, [...options, ...process.argv.slice(2)], { cwd: project, env });
} finally {
  rmSync(project, { recursive: true, force: true });
}
