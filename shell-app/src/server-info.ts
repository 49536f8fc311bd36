import { accountRoutes, mailRoutes } from '@holdfast/contracts';
import { useQuery } from '@tanstack/react-query';
import { api } from './api.ts';

export const useServer = () => useQuery({ queryKey: ['server'], queryFn: () => api(accountRoutes.getServer, {}) });

export const useMailStatus = () =>
  useQuery({ queryKey: ['mail-status'], queryFn: () => api(mailRoutes.getMailStatus, {}) });
