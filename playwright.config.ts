import { defineConfig } from '@playwright/test';
import { launchOptions, PHONE } from './tests/support/browser';
import { TEST_PORT } from './tests/support/server';

export default defineConfig({
  testDir: 'tests/e2e',
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    ...PHONE,
    baseURL: `http://127.0.0.1:${TEST_PORT}/`,
    launchOptions: launchOptions(),
    screenshot: 'only-on-failure',
  },
  // What ships is what is tested: build/, through the command that serves it.
  webServer: { command: `node dist/main.js --port ${TEST_PORT}`, port: TEST_PORT },
});
