import { type ContactMessage, type EmailCounts, mailRoutes, MESSAGES_PER_PAGE } from '@holdfast/contracts';
import { operatorApi } from '../api.ts';
import { printable, printTable } from '../../shared/terminal.ts';

const timeOf = (iso: string) => iso.slice(0, 16).replace('T', ' ');
const accountOf = ({ account }: Pick<ContactMessage, 'account'>) => account?.username ?? account?.id;

function clip(text: string, length: number): string {
  const characters = Array.from(text);
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : text;
}

function printEmailCounts({ waiting, refused, expired, capped, lastFailure }: EmailCounts): void {
  console.log(
    `\nEmails: ${waiting} waiting. In the last 30 days, ${refused} refused, ${expired} given up and ${capped} over the daily limit.`,
  );
  if (lastFailure) console.log(`Last failure: ${printable(lastFailure)}`);
}

export async function list({ page }: { page: number }): Promise<void> {
  const { messages, total, letters: counts } = await operatorApi()(mailRoutes.listMessages, { query: { page } });
  const pages = Math.ceil(total / MESSAGES_PER_PAGE);
  if (messages.length === 0) {
    console.log(total === 0 ? 'No messages have come in.' : `There is no page ${page}. The last is page ${pages}.`);
  } else {
    printTable(
      ['ID', 'RECEIVED (UTC)', 'FROM', 'ACCOUNT', 'SUBJECT'],
      messages.map((each) => [
        each.id,
        timeOf(each.receivedAt),
        clip(each.email, 32),
        clip(accountOf(each) ?? '-', 20),
        clip(each.subject, 48),
      ]),
    );
    if (page < pages) console.log(`Page ${page} of ${pages}. For older messages, add --page ${page + 1}.`);
  }
  printEmailCounts(counts);
}

export async function show(id: string): Promise<void> {
  const found = await operatorApi()(mailRoutes.getMessage, { params: { id } });
  const lines = [
    `Received: ${timeOf(found.receivedAt)} UTC`,
    `Account:  ${accountOf(found) ?? '(not signed in)'}`,
    `Name:     ${found.name}`,
    `Email:    ${found.email}`,
    `Subject:  ${found.subject}`,
    '',
    // Indented, so that no line of the message can pass for one of those above.
    ...found.message.split(/\r\n?|\n/).map((line) => `  ${line.replaceAll('\t', '    ')}`),
  ];
  console.log(lines.map(printable).join('\n'));
}

export async function remove(id: string): Promise<void> {
  await operatorApi()(mailRoutes.deleteMessage, { params: { id } });
  console.log(`Deleted message ${id}.`);
}
