import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

interface FileProps {
  accept?: string;
  busy: boolean;
  onFile: (file: File) => Promise<void>;
  children: ComponentChildren;
}

export function FileButton({ accept, busy, onFile, children }: FileProps) {
  const picker = useRef<HTMLInputElement>(null);
  async function picked({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.files?.[0]) await onFile(input.files[0]);
    input.value = ""; // So that the same file can be picked again once it is mended.
  }
  return (
    <>
      <input ref={picker} type="file" accept={accept} hidden onChange={picked} />
      <Button icon="file" busy={busy} onClick={() => picker.current?.click()}>
        {children}
      </Button>
    </>
  );
}
