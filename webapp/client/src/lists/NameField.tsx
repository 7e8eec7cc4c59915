import { useState } from "preact/hooks";
import { Field } from "../kit";

type Props = Parameters<typeof Field>[0];

/** The server trims a name, which would eat a space just typed. So what is typed stays until blur. */
export function NameField({ value, onInput, ...field }: Props) {
  const [typed, setTyped] = useState<string>();
  function type(name: string) {
    setTyped(name);
    onInput(name);
  }
  return (
    <Field {...field} value={typed ?? value} onInput={type} onBlur={() => setTyped(undefined)} />
  );
}
