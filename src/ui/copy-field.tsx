import { Check, Copy } from 'lucide-react';
import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { IconButton } from './icon-button.tsx';

/** Text to copy. Over plain HTTP a browser withholds `navigator.clipboard`, but not the older command. */
export function CopyField({ label, text }: { label: string; text: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = (): void => {
    field.current?.select();
    if (document.execCommand('copy')) setCopied(text);
  };
  return (
    <div className="row tight">
      <label className="field spacer">
        <span>{label}</span>
        <input
          ref={field}
          className="spacer"
          size={8}
          readOnly
          value={text}
          onFocus={(event) => event.target.select()}
        />
      </label>
      <IconButton
        icon={copied === text ? Check : Copy}
        label={copied === text ? 'Copied' : 'Copy'}
        text="always"
        onClick={copy}
      />
    </div>
  );
}
