import { Page, Panel } from '@holdfast/ui';
import { NoteForm } from '../features/notes/note-form.tsx';
import { NoteList } from '../features/notes/note-list.tsx';

export default function MainPage() {
  return (
    <Page title="{{title}}" description="Secure notes, encrypted in your vault.">
      <NoteForm />
      <Panel title="Your notes">
        <NoteList limit={50} />
      </Panel>
    </Page>
  );
}
