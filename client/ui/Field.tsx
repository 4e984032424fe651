import { clsx } from 'clsx';
import { useId, type ReactNode } from 'react';
import styles from './Field.module.css';

export function Field({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <label className={clsx('stack', styles.field)}>
      <span className="caption">{label}</span>
      {children}
    </label>
  );
}

interface NumberFieldProps {
  label: string;
  value: number;
  digits: number;
  /** Shown below the field. It also keeps a surrounding form from being sent. */
  error?: string | null;
  onChange: (value: number) => void;
}

/** A whole number from 0 up. */
export function NumberField({
  label,
  value,
  digits,
  error,
  onChange,
}: NumberFieldProps): ReactNode {
  const errorId = useId();
  return (
    <div>
      <Field label={label}>
        <input
          ref={(input) => input?.setCustomValidity(error ?? '')}
          aria-invalid={Boolean(error)}
          aria-describedby={error ? errorId : undefined}
          className="input"
          inputMode="numeric"
          placeholder="0"
          maxLength={digits}
          value={value || ''}
          onChange={({ target }) => {
            if (/^\d*$/.test(target.value)) onChange(Number(target.value));
          }}
        />
      </Field>
      {error && (
        <small id={errorId} className="error" role="alert">
          {error}
        </small>
      )}
    </div>
  );
}

interface SelectProps<Value> {
  label: string;
  options: readonly Value[];
  value: Value;
  labelOf: (value: Value) => string;
  /** For a label that is in a language of its own. */
  languageOf?: (option: Value) => string | undefined;
  onChange: (value: Value) => void;
}

/** A drop-down, for more options than fit in a `Choice`. */
export function Select<Value>({
  label,
  options,
  value,
  labelOf,
  languageOf,
  onChange,
}: SelectProps<Value>): ReactNode {
  return (
    <Field label={label}>
      <select
        className="input"
        value={options.indexOf(value)}
        onChange={({ target }) => onChange(options[target.selectedIndex] as Value)}
      >
        {options.map((option, index) => {
          const lang = languageOf?.(option);
          return (
            <option key={index} value={index} lang={lang} translate={lang ? 'no' : undefined}>
              {labelOf(option)}
            </option>
          );
        })}
      </select>
    </Field>
  );
}
