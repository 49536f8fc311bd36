import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode, HoldfastError, VPN, type VpnNodeConfig } from '@holdfast/contracts';
import { printable } from '../shared/terminal.ts';
import { TrafficCounter } from './traffic-counter.ts';
import { openNodeFolder } from './node-folder.ts';
import { createReporter } from './reporter.ts';
import { openTunnel, type TunnelOptions } from './tunnel.ts';

export interface NodeOptions extends TunnelOptions {
  serverUrl: string;
  token: string;
  folder: string;
  /** How long peers are carried without an answer from the service. */
  graceSeconds: number;
}

const FATAL_ERRORS = new Set(['unknown-node', 'conflict']);
const OUTAGE_ERRORS = new Set(['unreachable', 'cancelled']);

/** Logs the status, once for each change. */
function createStatusLogger() {
  let last = '';
  return (text: string) => {
    if (text !== last) console.log(printable(text));
    last = text;
  };
}

/** Keeps this host in sync with the service until `stopping`, or until the service refuses the node's token. */
export async function runNode(options: NodeOptions, stopping: AbortSignal): Promise<void> {
  const { serverUrl, token, graceSeconds } = options;
  const announce = createStatusLogger();
  const folder = openNodeFolder(options.folder, announce);
  const trafficCounter = new TrafficCounter(folder.readEntries());
  const tunnel = await openTunnel(options, folder, trafficCounter);
  const send = createReporter(serverUrl, token, folder.publicKey);
  let orders: VpnNodeConfig | undefined;
  let engine: string | undefined;
  let leaseEnds = 0;
  const pause = () => sleep(VPN.reportSeconds * 1000, undefined, { signal: stopping }).catch(() => undefined);

  /** Resolves to why it failed, if trying again may help. */
  async function report(isServing: boolean, signal?: AbortSignal): Promise<string | undefined> {
    try {
      orders = await send(isServing, trafficCounter.readings(Date.now() / 1000), signal);
    } catch (error) {
      if (!(error instanceof HoldfastError) || FATAL_ERRORS.has(error.code)) throw error;
      return OUTAGE_ERRORS.has(error.code) ? `No Holdfast answers at ${serverUrl}.` : error.message;
    }
    leaseEnds = performance.now() + graceSeconds * 1000;
    trafficCounter.forgetClosed();
    folder.saveEntries(trafficCounter.entries);
    return undefined;
  }

  async function step(): Promise<void> {
    const isServing = (await tunnel.count()) !== null;
    const failure = await report(isServing, stopping);
    if (stopping.aborted) return;
    const leaseSeconds = Math.ceil((leaseEnds - performance.now()) / 1000);
    if (orders) engine = (await tunnel.follow(orders, leaseSeconds)) ?? engine;

    if (failure && leaseSeconds > 0) announce(`${failure} Devices are carried for up to ${graceSeconds} seconds.`);
    else if (failure) announce(`${failure} No traffic is carried until it takes this node’s report.`);
    else if (!isServing) return;
    else
      announce(`The VPN node "${orders?.location}" is running at ${orders?.ipAddress}:${orders?.port}, on ${engine}.`);
    await pause();
  }

  /** A program can fail transiently, as when the interface goes between two commands. The next step corrects that. */
  async function stepWithRetry(): Promise<void> {
    try {
      await step();
    } catch (error) {
      if (!engine || !hasCode(error, 'program-failed')) throw error;
      announce(`${error.message} (trying again)`);
      await pause();
      await step();
    }
  }

  try {
    while (!stopping.aborted) await stepWithRetry();
  } catch (error) {
    // Ctrl-C also ends whichever program was running.
    if (!stopping.aborted) throw error;
  } finally {
    await tunnel.close();
    // If this fails too, the folder keeps the readings for the next start.
    if (orders) await report(false).catch(() => undefined);
  }
  console.log('The VPN node has stopped.');
}
