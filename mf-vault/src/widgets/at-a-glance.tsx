import { usePlatform } from '@holdfast/platform';
import { AttentionLine } from '../features/dashboard/attention-line.tsx';
import { Favorites } from '../features/dashboard/favorites.tsx';

export default function AtAGlance() {
  const { can } = usePlatform();
  return (
    <>
      {can('health') && <AttentionLine />}
      <Favorites />
    </>
  );
}
