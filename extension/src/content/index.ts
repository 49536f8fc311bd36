/** Runs in every frame of every page, so it only listens. The rest loads when the page turns out to have a field. */
import { serveCommands } from './commands.ts';
import { watchEntries } from './entered-text.ts';
import { keepListening } from './listen.ts';
import { loadForms, loadFormsWhenNeeded } from './load-forms.ts';
import { servePasskeys } from './passkeys.ts';
import { watchTyping } from './typed-password.ts';

serveCommands(loadForms);
loadFormsWhenNeeded();
watchTyping();
watchEntries();
servePasskeys();
keepListening();
