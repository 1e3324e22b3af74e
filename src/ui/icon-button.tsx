import type { LucideIcon } from 'lucide-react';
import type { ButtonHTMLAttributes, ReactNode } from 'react';

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly icon: LucideIcon;
  readonly label: string;
  /** Whether the label is written beside the icon: `roomy` only where the screen is wide. */
  readonly text?: 'always' | 'roomy';
  readonly shortcut?: string;
}

export function IconButton({ icon: Icon, label, text, shortcut, ...rest }: Props): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={shortcut ? `${label} (${shortcut})` : label}
      {...rest}
    >
      <Icon aria-hidden size="1.15em" />
      {text && <span className={text}>{label}</span>}
    </button>
  );
}
