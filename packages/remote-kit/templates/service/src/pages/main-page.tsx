import { Page, Panel } from '@holdfast/ui';
import { NoteForm } from '../features/notes/note-form.tsx';
import { NoteList } from '../features/notes/note-list.tsx';

export default function MainPage() {
  return (
    <Page title="{{title}}" description="The server can read these notes. Keep secrets in your vault.">
      <NoteForm />
      <Panel title="Your notes">
        <NoteList />
      </Panel>
    </Page>
  );
}
