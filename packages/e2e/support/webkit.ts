/** Debian's WebKitGTK, which has Safari's engine. It has no headless mode, so it gets a display of its own. */
import { freePort, launch, removeFolder, requireProgram, tempFolder } from '@holdfast/service-kit/testing';
import { startRefusingProxy } from './refusing-proxy.ts';
import { newSession, tabOf } from './webdriver.ts';

export async function startWebKit() {
  const [driverPath, displayPath] = [
    requireProgram('WebKitWebDriver', 'webkit2gtk-driver'),
    requireProgram('Xvfb', 'xvfb'),
  ];
  const [proxy, port, home] = [await startRefusingProxy(), await freePort(), tempFolder()];
  // By default the display restarts whenever its last client leaves, and turns away one that comes meanwhile.
  const display = launch(displayPath, [
    '-displayfd',
    '1',
    '-noreset',
    '-nolisten',
    'tcp',
    '-screen',
    '0',
    '1400x1000x24',
  ]);
  let driver, send;

  async function stop() {
    await send?.('', undefined, 'DELETE').catch(() => undefined);
    await driver?.stop();
    await display.stop();
    proxy.close();
    removeFolder(home);
  }

  try {
    const [number] = /^\d+$/m.exec((await display.waitFor(/^\d+\n/m)).output);
    driver = launch(driverPath, [`--port=${port}`], {
      env: { PATH: process.env.PATH, HOME: home, DISPLAY: `:${number}`, LANG: 'C.UTF-8', NO_AT_BRIDGE: '1' },
    });
    const address = `127.0.0.1:${proxy.address().port}`;
    send = await newSession(port, {
      proxy: { proxyType: 'manual', httpProxy: address, sslProxy: address, noProxy: ['localhost', '127.0.0.1'] },
    });
  } catch (error) {
    await stop();
    throw error;
  }
  return { stop, openTab: async () => tabOf(send) };
}
