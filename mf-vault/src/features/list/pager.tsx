import { Button } from '@holdfast/ui';

const NUMBERS_SHOWN = 3;

/** Pages count from 1. */
export function Pager({ page, pages, onChange }: { page: number; pages: number; onChange: (page: number) => void }) {
  const first = Math.max(1, Math.min(page - 1, pages - NUMBERS_SHOWN + 1));
  const numbers = Array.from({ length: Math.min(NUMBERS_SHOWN, pages) }, (_, index) => first + index);
  const to = (next: number) => ({
    size: 'small' as const,
    'data-repeats': true,
    disabled: next < 1 || next > pages,
    onClick() {
      onChange(next);
    },
  });
  return (
    <nav className="hf-row" aria-label="Pages">
      <Button {...to(page - 1)}>Previous</Button>
      {numbers.map((number) => (
        <Button
          key={number}
          {...to(number)}
          type={number === page ? 'primary' : 'text'}
          aria-current={number === page && 'page'}
        >
          {number}
        </Button>
      ))}
      <Button {...to(page + 1)}>Next</Button>
    </nav>
  );
}
