import mail from './0001-mail.ts';
import emails from './0002-letters.ts';
import addresses from './0003-addresses.ts';
import sendJobs from './0004-send-jobs.ts';

export const migrations = {
  '0001-mail': mail,
  '0002-letters': emails,
  '0003-addresses': addresses,
  '0004-send-jobs': sendJobs,
};
