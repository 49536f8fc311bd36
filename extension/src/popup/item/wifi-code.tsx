import { SecretQrCode } from '@holdfast/ui/controls';
import { type ItemDetails, networkIn, wifiCode } from '@holdfast/vault-core/items';
import { call } from '../../messaging/call.ts';

export function WifiCode({ details: { summary, entries } }: { details: ItemDetails }) {
  return (
    <SecretQrCode
      label="QR code for this network"
      caption="Scan with a phone’s camera to join."
      read={async () =>
        wifiCode(networkIn(entries, await call('items.secret', { id: summary.id, key: 'wifi.password' })))
      }
    />
  );
}
