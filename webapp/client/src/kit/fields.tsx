import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { InlineError } from "./layout";

interface Framing {
  label: string;
  /** Leaves the label to screen readers. */
  bare?: boolean;
  hint?: string;
  error?: Error | string;
}

interface TextProps extends Framing {
  value: string;
  onInput: (value: string) => void;
  placeholder?: string;
  maxLength?: number;
  inputMode?: "numeric" | "decimal";
  required?: boolean;
  disabled?: boolean;
  onBlur?: () => void;
}

function Frame(props: Framing & { id: string; children: ComponentChildren }) {
  return (
    <div class="field">
      <label for={props.id} class={props.bare ? "unseen" : "label"}>
        {props.label}
      </label>
      {props.children}
      {props.hint && <small>{props.hint}</small>}
      <InlineError error={props.error} />
    </div>
  );
}

function useControl({ label, bare, hint, error, onInput, ...rest }: TextProps) {
  const id = useId();
  const read = (event: Event) => onInput((event.currentTarget as HTMLInputElement).value);
  return {
    frame: { id, label, bare, hint, error },
    control: { ...rest, id, onInput: read, "aria-invalid": Boolean(error) },
  };
}

export function Field(props: TextProps & { type?: "date" | "time" | "datetime-local" | "color" }) {
  const { frame, control } = useControl(props);
  return (
    <Frame {...frame}>
      <input autocomplete="off" {...control} />
    </Frame>
  );
}

/** Grows with its text, because iOS hides the caret of a field that scrolls inside. */
export function TextArea(props: TextProps) {
  const { frame, control } = useControl(props);
  const area = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const box = area.current;
    if (box && box.scrollHeight > box.clientHeight) box.style.height = `${box.scrollHeight + 2}px`;
  });
  return (
    <Frame {...frame}>
      <textarea ref={area} rows={3} {...control} />
    </Frame>
  );
}

interface SelectProps extends Framing {
  value: string;
  options: [value: string, name: string][];
  onChange: (value: string) => void;
}

export function Select({ value, options, onChange, ...frame }: SelectProps) {
  const id = useId();
  return (
    <Frame id={id} {...frame}>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </Frame>
  );
}
