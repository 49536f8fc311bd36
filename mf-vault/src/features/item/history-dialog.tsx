export { HistoryDialog } from '../history/history-dialog.tsx';
