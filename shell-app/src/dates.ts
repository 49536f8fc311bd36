import { format } from 'date-fns';

export const formatDay = (time: string) => format(time, 'MMM dd, yyyy');
export const formatTime = (time: string) => format(time, 'MMM dd, yyyy HH:mm');
