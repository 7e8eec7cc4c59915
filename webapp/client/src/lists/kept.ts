// What can be done with a list of any kind. A kind is the name in its routes, as in /api/armlists.
import { useEffect } from "preact/hooks";
import { ApiError, api, drafts, resource, useResource } from "../data";
import { toast } from "../kit";
import { navigate } from "../shell";
import { t } from "../words";

export interface Kept {
  id: string;
  version: number;
  name: string;
  share: string | null;
}

export interface ListRef {
  kind: string;
  id: string;
}

type Shelf<List> = { lists: List[] };

export const apiPath = ({ kind, id }: ListRef) => `/api/${kind}/${id}`;
export const screenPath = ({ kind, id }: ListRef) => `/lists/${kind}/${id}`;

/** Also keeps each list on the phone, so that any of them opens without a signal. */
export function useShelf<List extends Kept>(kind: string) {
  const { data, error } = useResource<Shelf<List>>(`/api/${kind}`);
  useEffect(() => {
    for (const list of data?.lists ?? []) {
      const copy = resource<Kept>(apiPath({ kind, id: list.id }));
      if (list.version > (copy.value.data?.version ?? 0)) copy.keep(list);
    }
  }, [kind, data]);
  return { lists: data?.lists, error };
}

/** The server copies, prints and shares what it has, so it must have everything first. */
export async function savedPath(ref: ListRef): Promise<string> {
  const edits = drafts(apiPath(ref));
  await edits.flush();
  const { unsent, error } = edits.value;
  if (unsent) throw error ?? new ApiError(0, "unsaved", t("Not saved"));
  return apiPath(ref);
}

function takeOff({ kind, id }: ListRef, putFirst: Kept[] = []): void {
  const shelf = resource<Shelf<Kept>>(`/api/${kind}`);
  const others = shelf.value.data?.lists.filter((list) => list.id !== id) ?? [];
  shelf.keep({ lists: [...putFirst, ...others] });
}

function putOn(kind: string, list: Kept): ListRef {
  const ref = { kind, id: list.id };
  resource(apiPath(ref)).keep(list);
  takeOff(ref, [list]);
  return ref;
}

/** The first of `named(1)`, `named(2)`… that none of the others has. */
export function freeName(named: (number: number) => string, others: { name: string }[]): string {
  let number = 1;
  while (others.some(({ name }) => name === named(number))) number++;
  return named(number);
}

export async function create(
  kind: string,
  content: object,
  how = { replace: false },
): Promise<void> {
  navigate(screenPath(putOn(kind, await api.post<Kept>(`/api/${kind}`, content))), how);
}

export async function copy(ref: ListRef): Promise<void> {
  navigate(screenPath(putOn(ref.kind, await api.post<Kept>(`${await savedPath(ref)}/copy`))));
  toast(t("This is the copy"));
}

export async function remove(ref: ListRef): Promise<void> {
  const path = await savedPath(ref);
  await api.delete(path);
  takeOff(ref);
  navigate("/lists", { replace: true });
  resource(path).keep(undefined);
  toast(t("List deleted"), {
    undo: async () => putOn(ref.kind, await api.post<Kept>(`${path}/restore`)),
  });
}

export async function setShared(ref: ListRef, shared: boolean): Promise<Kept> {
  // Revoking never waits for edits to be saved.
  const list = await (shared
    ? api.post<Kept>(`${await savedPath(ref)}/share`)
    : api.delete<Kept>(`${apiPath(ref)}/share`));
  resource(apiPath(ref)).keep(list);
  return list;
}
