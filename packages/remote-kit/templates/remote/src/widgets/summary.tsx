import { Panel } from '@holdfast/ui';
import { LinkButton } from '@holdfast/ui/router';
import { NoteList } from '../features/notes/note-list.tsx';

export default function Summary() {
  return (
    <Panel title="{{title}}" actions={<LinkButton to="{{path}}">Write a note</LinkButton>}>
      <NoteList limit={3} />
    </Panel>
  );
}
