import { defineConfig } from "@playwright/test";
import { testLaunchOptions } from "./scripts/browser.mjs";

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.test.mjs",
  snapshotPathTemplate: "{testDir}/page/drawings/{arg}{ext}",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: { launchOptions: testLaunchOptions, locale: "en-US", viewport: { width: 1280, height: 800 } },
});
