import { Button, type ButtonProps, Tooltip as AntTooltip } from 'antd';
import { type ReactElement, useRef, useState } from 'react';

const DELAY_MS = 700;
/** Moving to a neighbour within this time shows its tooltip at once. */
const SKIP_DELAY_MS = 300;

let closedAt = 0;

export function Tooltip({ title, children }: { title: string; children: ReactElement }) {
  const [open, setOpen] = useState(false);
  const timer = useRef<number>(undefined);

  function onOpenChange(wanted: boolean) {
    clearTimeout(timer.current);
    if (wanted) {
      timer.current = window.setTimeout(setOpen, Date.now() - closedAt < SKIP_DELAY_MS ? 0 : DELAY_MS, true);
    } else {
      if (open) closedAt = Date.now();
      setOpen(false);
    }
  }

  return (
    <span
      className="hf-tip"
      onMouseEnter={() => {
        onOpenChange(true);
      }}
      onMouseLeave={() => {
        onOpenChange(false);
      }}
    >
      {children}
      {/* Made only when it shows: a table has dozens, and draws them all on each keystroke. */}
      {open && (
        <AntTooltip title={title} open trigger={[]} rootClassName="hf-tip-text">
          <span className="hf-tip-anchor" />
        </AntTooltip>
      )}
    </span>
  );
}

export function IconButton({ label, tooltip = label, ...props }: ButtonProps & { label: string; tooltip?: string }) {
  return (
    <Tooltip title={tooltip}>
      <Button type="text" aria-label={label} {...props} />
    </Tooltip>
  );
}
