import { Button } from '@holdfast/ui';
import { FileArchive } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';

interface Props {
  takesJson: boolean;
  onFiles: (files: File[]) => void;
}

/** Takes a drop anywhere in the window, since one that missed would make the browser open the file. */
function useWindowDrop(onFiles: Props['onFiles']): boolean {
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const follow = (event: DragEvent) => {
      event.preventDefault();
      setIsOver(event.type === 'dragover');
      if (event.type === 'drop') onFiles([...(event.dataTransfer?.files ?? [])]);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      window.addEventListener(type, follow, { signal: listening.signal });
    return () => {
      listening.abort();
    };
  }, [onFiles]);
  return isOver;
}

export function DropZone({ takesJson, onFiles }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const isOver = useWindowDrop(onFiles);
  return (
    <div className="deep-scan-drop" data-over={isOver}>
      <FileArchive size={28} />
      <p>Drop the {takesJson ? 'zip or JSON' : 'zip'} file here</p>
      <Button type="primary" onClick={() => input.current?.click()}>
        Choose File
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        aria-label="Archive file"
        accept={takesJson ? '.zip,.json' : '.zip'}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = '';
        }}
      />
    </div>
  );
}
