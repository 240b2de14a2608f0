// Takes the README's screenshot of the built page.

import { join } from "node:path";
import { launchBrowser, serve } from "./browser.js";
import { WEB } from "./toolchain.js";

const [site, browser] = await Promise.all([serve(), launchBrowser()]);
try {
  const page = await browser.newPage({ viewport: { width: 1100, height: 772 } });
  await page.goto(site.url);
  await page.getByRole("button", { name: "Edit", exact: true }).click();
  await page.getByText("Solvable in").waitFor();
  await page.screenshot({ path: join(WEB, "..", "docs", "gallery", "web.png") });
} finally {
  await browser.close();
  site.close();
}
