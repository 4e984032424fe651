import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Result } from '../../shared/engine/result.ts';
import { pageError } from '../i18n/translate.ts';

async function readText(file: File): Promise<Result<string>> {
  try {
    // The encoding detector is large, and most players never choose a file.
    const { decodeText, MAX_FILE_BYTES } = await import('../../shared/text/decode.ts');
    if (file.size > MAX_FILE_BYTES)
      return pageError('ERR_TOO_LARGE', t`The file is larger than 16 MiB.`);
    return decodeText(new Uint8Array(await file.arrayBuffer()));
  } catch {
    return pageError('ERR_BAD_REQUEST', t`The browser could not read the file.`);
  }
}

interface FilePickerProps {
  label: string;
  className?: string;
  onFile: (file: File) => void;
}

export function FilePicker({ label, className = '', onFile }: FilePickerProps): ReactNode {
  return (
    <label className={`button ${className}`}>
      <input
        type="file"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Otherwise choosing the same file again, after fixing it, fires no event.
          target.value = '';
        }}
      />
      {label}
    </label>
  );
}

type FileButtonProps = Omit<FilePickerProps, 'onFile'> & { onText: (text: Result<string>) => void };

/** Picks a text file, and decodes it. */
export function FileButton({ onText, ...rest }: FileButtonProps): ReactNode {
  return <FilePicker {...rest} onFile={(file) => void readText(file).then(onText)} />;
}
