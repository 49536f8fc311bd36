import { extensionRoutes } from '@holdfast/contracts';
import { useQuery } from '@tanstack/react-query';
import { api } from '../api.ts';

export const useExtensionOffer = () =>
  useQuery({ queryKey: ['extension-offer'], queryFn: () => api(extensionRoutes.getExtensionOffer, {}) });
