import { spawn } from 'node:child_process';
import puppeteer from 'puppeteer-core';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

// Playwright supports only its own builds of Firefox and WebKit, so each has another driver with the same interface.

async function launchFirefox(executablePath) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1280, height: 800 },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (pageFunction, argument) => page.evaluate(pageFunction, argument),
    close: () => browser.close(),
  };
}

async function launchWebKit(driverPath) {
  const port = await findFreePort();
  // A separate process group, so that one signal terminates both Xvfb and the driver.
  const server = spawn('xvfb-run', ['--auto-servernum', driverPath, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const stopServer = () => process.kill(-server.pid);
  try {
    await waitForServer(`http://127.0.0.1:${port}`, 60_000);
    const driver = await new Builder()
      .usingServer(`http://127.0.0.1:${port}`)
      .withCapabilities({ browserName: 'MiniBrowser', timeouts: { script: 120_000 } })
      .build();
    return {
      goto: (url) => driver.get(url),
      evaluate: (pageFunction, argument) => driver.executeScript(pageFunction, argument),
      close: () => driver.quit().finally(stopServer),
    };
  } catch (error) {
    stopServer();
    throw error;
  }
}

/** scripts/with-browser sets the paths. */
export const OTHER_BROWSERS = [
  { name: 'Firefox', path: process.env.BIASLAB_FIREFOX, launchBrowser: launchFirefox },
  { name: 'WebKit', path: process.env.BIASLAB_WEBKIT, launchBrowser: launchWebKit },
];
