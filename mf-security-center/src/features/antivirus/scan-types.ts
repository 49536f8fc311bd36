import type { ScanType } from '@holdfast/contracts';
import { Files, FolderSearch, type LucideIcon, Zap } from 'lucide-react';

export const SCAN_KINDS: Record<ScanType, { name: string; takes: string; Icon: LucideIcon }> = {
  quick: { name: 'Quick Scan', takes: 'A folder’s programs, documents and archives', Icon: Zap },
  full: { name: 'Full Scan', takes: 'Every file in a folder, and in the folders within it', Icon: FolderSearch },
  custom: { name: 'Custom Scan', takes: 'Only the files that you choose', Icon: Files },
};
