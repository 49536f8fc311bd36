import { type Api, type VpnConnection, type VpnDevice, vpnRoutes } from '@holdfast/contracts';
import { SCANS_QUERY_KEY, usePlatform, useScanAction } from '@holdfast/platform';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';

/** A tunnel that has just stopped swallows requests without a word, so these give up early. */
async function readVpn(api: Api) {
  const input = { signal: AbortSignal.timeout(8000) };
  const [status, servers] = await Promise.all([
    api(vpnRoutes.getVpnStatus, input),
    api(vpnRoutes.listVpnServers, input),
  ]);
  return { ...status, servers };
}

export type Vpn = Awaited<ReturnType<typeof readVpn>>;

/** It polls, since no event tells of traffic, or of a node that has fallen silent. */
export function useVpn() {
  const { api, user } = usePlatform();
  return useQuery({
    queryKey: [SCANS_QUERY_KEY, user.subscriptionPlan, 'vpn'],
    queryFn: () => readVpn(api),
    refetchInterval: ({ state }) => (state.data?.connection ? 3000 : 10_000),
    // An old answer must never be shown as "Connected".
    gcTime: 0,
    staleTime: 0,
    refetchOnWindowFocus: true,
    retry: 3,
    retryDelay: 500,
  });
}

/** The toast waits for the device's first handshake. */
export function useConnectedToast(connection: VpnConnection | null | undefined): void {
  const { toast } = usePlatform();
  const seen = useRef<{ connectedId: string | undefined }>(undefined);
  useEffect(() => {
    if (connection === undefined) return;
    const connectedId = connection?.connectedAt ? connection.id : undefined;
    if (seen.current && seen.current.connectedId !== connectedId && connection?.connectionStatus === 'connected') {
      const description = `${connection.deviceName} is connected through ${connection.serverLocation}.`;
      toast({ title: 'VPN Connected', description });
    }
    seen.current = { connectedId };
  }, [connection, toast]);
}

export const useConnect = (connect: (api: Api) => Promise<unknown>) =>
  useScanAction(
    'Connection Failed',
    (api) => connect(api).then(() => null),
    'Failed to connect to the VPN server. Please try again.',
  );

export const useReconnect = ({ id, serverId }: VpnDevice) =>
  useConnect((api) => api(vpnRoutes.connectVpn, { body: { metadata: { serverId }, device: { id } } }));

export const useDisconnect = () =>
  useScanAction('Disconnection Failed', async (api, { id, deviceName }: VpnConnection) => {
    await api(vpnRoutes.disconnectVpn, { params: { id } });
    const description = `Switch the tunnel off in WireGuard too. While it is on, ${deviceName} has no internet.`;
    return { title: 'VPN Disconnected', description };
  });

export const isUsedUp = ({ usage: { usedBytes, allowedBytes } }: Vpn) =>
  allowedBytes !== null && usedBytes >= allowedBytes;
